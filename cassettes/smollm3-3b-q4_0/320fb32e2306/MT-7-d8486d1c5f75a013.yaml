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
        2 fits, because the food is light and easy to carry. The answer is 2"}}],"created":1798274088,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":55,"prompt_tokens":1389,"total_tokens":1444,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-uxQHtEhZBqkjjckaSoh6EPCf8Z7kGsdG","timings":{"cache_n":0,"prompt_n":1389,"prompt_ms":168785.408,"prompt_per_token_ms":121.51577249820014,"prompt_per_second":8.229384379009826,"predicted_n":55,"predicted_ms":29306.076,"predicted_per_token_ms":542.7051111111111,"predicted_per_second":1.8426213048788924}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d8486d1c5f75a013a2105d2a450f6c07cad308602f6596df1a83776372d9e5e9
  repeat: 0
version: 1
