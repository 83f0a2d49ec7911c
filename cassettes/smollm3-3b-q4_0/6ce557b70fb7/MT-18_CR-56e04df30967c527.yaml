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
        0 fails, because the thickest string sets the pitch, but tightening it first
        might not be the best approach. Choice 1 fails, because the middle string
        is not the one that slips the most. Choice 2 fits, because the thinnest string
        is the one that slips the most, so tightening it first would prevent it from
        slipping and keep the tension even. The answer is 2"}}],"created":1798220372,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":83,"prompt_tokens":1378,"total_tokens":1461,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-L14521CUzEPIW1i2SAn6YM9xmxTVo9s5","timings":{"cache_n":1294,"prompt_n":84,"prompt_ms":6158.231,"prompt_per_token_ms":73.3122738095238,"prompt_per_second":13.640280788427717,"predicted_n":83,"predicted_ms":16571.733,"predicted_per_token_ms":202.09430487804877,"predicted_per_second":4.9481849604987}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 56e04df30967c52727081b2f6e709e551f0d99203f0d81ab992a810e55fddf2c
  repeat: 0
version: 1
