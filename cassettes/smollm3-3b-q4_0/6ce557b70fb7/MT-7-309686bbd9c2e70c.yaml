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
        0 fails, because the others do not help him. Choice 1 fails, because the iron
        cooking pots are heavy and would make the load difficult to carry. Choice
        2 fits, because the food is light and easy to carry. The answer is 2"}}],"created":1798219466,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":55,"prompt_tokens":1396,"total_tokens":1451,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-MGfYE11g5oLm2KLpGoLt6PqAM4pI03tr","timings":{"cache_n":1294,"prompt_n":102,"prompt_ms":5953.431,"prompt_per_token_ms":58.36697058823529,"prompt_per_second":17.132977605686538,"predicted_n":55,"predicted_ms":8263.539,"predicted_per_token_ms":153.0285,"predicted_per_second":6.534730458705404}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 309686bbd9c2e70cbcc860cd31e2a702adb022b3c38a0d51fa120eb3dae0248a
  repeat: 0
version: 1
