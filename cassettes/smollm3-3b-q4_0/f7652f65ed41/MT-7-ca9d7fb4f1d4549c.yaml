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
        0 fails, because the others do not help him. Choice 1 fails, because the cooking
        pots are heavy and not easy to carry. Choice 2 fits, because the food is light
        and easy to carry. The answer is 2"}}],"created":1798275094,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":51,"prompt_tokens":1345,"total_tokens":1396,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-f9Eb6GXTGvAxyYnqLiBHoCuyeu0YhJxu","timings":{"cache_n":1243,"prompt_n":102,"prompt_ms":5352.12,"prompt_per_token_ms":52.47176470588235,"prompt_per_second":19.057868657653415,"predicted_n":51,"predicted_ms":29301.678,"predicted_per_token_ms":586.03356,"predicted_per_second":1.7063869175000832}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ca9d7fb4f1d4549c92d200ffc96008656488fd50b67ac487a887f7ef71b72d82
  repeat: 0
version: 1
