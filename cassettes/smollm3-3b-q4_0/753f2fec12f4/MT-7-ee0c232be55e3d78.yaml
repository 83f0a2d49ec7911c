interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Before
      a two-week trek, each walker picks one pack to carry the whole way. Lazy Wim
      asks for the heaviest, and nobody ever helps him. By the second week he has
      the easiest load. Why?\nChoices: 0 = The others take turns carrying it for him.;
      1 = His pack holds the group''s iron cooking pots.; 2 = His pack holds the food
      that the group eats.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the others do not help him. Choice 1 fits, because the heaviest
        pack would be the most difficult to carry, so the second week''s pack must
        be the lightest. Choice 3 is ruled out. The answer is 1"}}],"created":1798210170,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":56,"prompt_tokens":1369,"total_tokens":1425,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-85LkoLYQT6EqXLR3IYB52pmfqMKXWzok","timings":{"cache_n":1267,"prompt_n":102,"prompt_ms":7155.795,"prompt_per_token_ms":70.15485294117647,"prompt_per_second":14.254181401227955,"predicted_n":56,"predicted_ms":10819.162,"predicted_per_token_ms":196.71203636363637,"predicted_per_second":5.083573016098659}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ee0c232be55e3d7809f793a0f5e3a3ef4f2361f0d7249db53c423c7651047d8f
  repeat: 0
version: 1
