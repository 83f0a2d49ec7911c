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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the librarian would not need a rubber stamp if the name was
        already in the books. Choice 1 fails, because the librarian''s politeness
        does not explain why the name is correct. Choice 2 fits, because the name
        is meant to be unreadable in the books. The answer is 2"}}],"created":1798220018,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":67,"prompt_tokens":1396,"total_tokens":1463,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-sJALAbXWQhhylzPYAi1EMbFu3uaalgFg","timings":{"cache_n":1294,"prompt_n":102,"prompt_ms":6131.38,"prompt_per_token_ms":60.11156862745098,"prompt_per_second":16.63573290189158,"predicted_n":67,"predicted_ms":11404.301,"predicted_per_token_ms":172.7924393939394,"predicted_per_second":5.787290251283266}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1e4cefbf7982f58ffcc9fef49e0b52a6e62865beae165dbc23da3cafe581f78e
  repeat: 0
version: 1
