interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Before
      each concert, Amara tunes her trumpet with great care. Which of its strings
      should she tighten first?\nChoices: 0 = The thickest one, because it sets the
      pitch.; 1 = The middle one, to keep the tension even.; 2 = The thinnest one,
      because it slips the most.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the thickest string is not necessarily the one that sets
        the pitch. Choice 1 fails, because the middle string is not necessarily the
        one that slips the most. Choice 2 fits, because the thinnest string is more
        likely to slip, so tightening it first would prevent it from slipping and
        maintaining even tension. The answer is 2"}}],"created":1798210961,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":76,"prompt_tokens":1351,"total_tokens":1427,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-eQu3c088kMnT33o74gjssRVLwFL9FAyu","timings":{"cache_n":1267,"prompt_n":84,"prompt_ms":6116.124,"prompt_per_token_ms":72.81099999999999,"prompt_per_second":13.734188515471565,"predicted_n":76,"predicted_ms":15271.274,"predicted_per_token_ms":203.61698666666666,"predicted_per_second":4.911181608030869}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7fe0ffb35316fdcd99c38bfdf303d6940d4595f58613bd5b0337d315dc51c8e2
  repeat: 0
version: 1
