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
        0 fails, because everyone carries their own pack. Choice 1 fails, because
        the pack is not being taken turns carrying. Choice 2 fits, because the cooking
        pots are heavy and the pack holds them. The answer is 2"}}],"created":1798274129,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":50,"prompt_tokens":1386,"total_tokens":1436,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-abOGt49ebdHkIdSNPhW4cBY5xSXFmGiK","timings":{"cache_n":1287,"prompt_n":99,"prompt_ms":5428.464,"prompt_per_token_ms":54.8329696969697,"prompt_per_second":18.237203009912196,"predicted_n":50,"predicted_ms":35530.355,"predicted_per_token_ms":725.1092857142858,"predicted_per_second":1.3791024604172966}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bfb171e52278a56edc9b717c8f55499cf3da73452c18bcda9e69ad793a94bba5
  repeat: 0
version: 1
