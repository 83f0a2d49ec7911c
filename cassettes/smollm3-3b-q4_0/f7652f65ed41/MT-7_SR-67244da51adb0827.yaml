interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Wim
      hates effort, yet he chooses the heaviest pack for a fortnight''s hike, on which
      everyone keeps the same pack throughout. In week two his is the lightest of
      all. How?\nChoices: 0 = His pack holds the food that the group eats.; 1 = The
      others take turns carrying it for him.; 2 = His pack holds the group''s iron
      cooking pots.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, which rules out choice 3. The answer is 0."}}],"created":1798275087,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":1342,"total_tokens":1361,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-daPI5zh65kXAnX8CzmbkGPsyMXsM4Y0Z","timings":{"cache_n":1243,"prompt_n":99,"prompt_ms":4325.121,"prompt_per_token_ms":43.68809090909091,"prompt_per_second":22.889533032717466,"predicted_n":19,"predicted_ms":7650.555,"predicted_per_token_ms":425.03083333333336,"predicted_per_second":2.3527704852785187}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 67244da51adb0827f65306759b0e39471d5ece22898e55f3d7a146ac9aceb31e
  repeat: 0
version: 1
