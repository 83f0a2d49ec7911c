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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0. Before each concert, Amara should tighten the thickest string
        first because it sets the pitch. The thickest string is typically the one
        closest to the mouthpiece, and tightening it first ensures that the pitch
        is accurate before adjusting the other strings."}}],"created":1798209624,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":56,"prompt_tokens":168,"total_tokens":224,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-fBOL6mnkajoXweQYFCIfiuqbI4Kj5LTb","timings":{"cache_n":84,"prompt_n":84,"prompt_ms":26756.989,"prompt_per_token_ms":318.53558333333336,"prompt_per_second":3.1393666903252826,"predicted_n":56,"predicted_ms":36612.97,"predicted_per_token_ms":665.6903636363637,"predicted_per_second":1.5021999034768279}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 380607124fcca9394b243be4504c42cd6e27556f75ed179be0e0ad9749bcacdf
  repeat: 0
version: 1
