interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lotte''s
      bag is so heavy at the foot of the hill that she can hardly lift it. She calls
      at every house on the way up, and at the top it weighs almost nothing. Nothing
      was lost or stolen. Why?\nChoices: 0 = Gravity is much weaker at the top of
      the hill.; 1 = She is collecting old books from each house.; 2 = She leaves
      a newspaper at each door on her round.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. Lotte is collecting old books from each house, and the books
        are much lighter than the bag containing them. The weight of the bag decreases
        as she accumulates the books, making it almost empty at the top of the hill."}}],"created":1798217149,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":53,"prompt_tokens":1071,"total_tokens":1124,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-rucpqvbpIOa9vDqD9Zp2oJW3sfiwxO6S","timings":{"cache_n":964,"prompt_n":107,"prompt_ms":6047.556,"prompt_per_token_ms":56.519214953271025,"prompt_per_second":17.693097839854648,"predicted_n":53,"predicted_ms":8229.105,"predicted_per_token_ms":158.25201923076924,"predicted_per_second":6.3190346945384706}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e092cf67d72b0e44fa092a06f62404bfe3b19c8662ceacbe289d487be6bc44f6
  repeat: 0
version: 1
