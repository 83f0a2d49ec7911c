interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Corin
      puts the same question to two hundred islanders, and all of them honestly reply
      that they travel by ferry. Across the island, just two per cent of people do.
      What explains his result?\nChoices: 0 = Two hundred people is the island''s
      whole population.; 1 = People said yes only to be polite to him.; 2 = He did
      all of his asking among passengers on the ferry.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. He did all of his asking among passengers on the ferry."}}],"created":1798208837,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":186,"total_tokens":205,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-6ev9th3Jlu83Y9YsnG6gRXwd7debeTQF","timings":{"cache_n":84,"prompt_n":102,"prompt_ms":4857.182,"prompt_per_token_ms":47.619431372549016,"prompt_per_second":20.99983076606971,"predicted_n":19,"predicted_ms":2184.03,"predicted_per_token_ms":121.33500000000001,"predicted_per_second":8.241645032348456}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: fe44761814a624a4f7b42e0ee98465af67b8b52fd713ad8b2cc129ef54100f2d
  repeat: 0
version: 1
