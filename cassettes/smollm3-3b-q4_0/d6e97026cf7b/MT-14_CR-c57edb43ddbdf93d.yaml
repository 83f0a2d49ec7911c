interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Asked
      for something that will put a library''s name neatly in its books, a craftswoman
      carves the name back to front. The librarian says that it is exactly right.
      Why?\nChoices: 0 = She was making a rubber stamp to print the name with.; 1
      = The librarian is too polite to point out the error.; 2 = The name is meant
      to be unreadable in the books.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. The name is meant to be unreadable in the books."}}],"created":1798209297,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":186,"total_tokens":205,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-WqSTEkVLWFXteD61s5xGPbcJ22NOFNHi","timings":{"cache_n":84,"prompt_n":102,"prompt_ms":5366.125,"prompt_per_token_ms":52.60906862745098,"prompt_per_second":19.008129702532088,"predicted_n":19,"predicted_ms":2757.502,"predicted_per_token_ms":153.19455555555555,"predicted_per_second":6.527647124100001}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c57edb43ddbdf93d9359f4086855b635e96ae5661285f48c311627edf5c4645c
  repeat: 0
version: 1
