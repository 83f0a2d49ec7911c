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
        0 fits, which rules out choice 3. The librarian''s polite nature does not
        explain the carvings. The carvings are meant to be unreadable, so the librarian
        is not pointing out an error. The answer is 2"}}],"created":1798275381,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":52,"prompt_tokens":1345,"total_tokens":1397,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-bJnRelhq0X6Waz9An8wGHqZgKvntvV5G","timings":{"cache_n":1243,"prompt_n":102,"prompt_ms":6066.039,"prompt_per_token_ms":59.47097058823529,"prompt_per_second":16.814926511352798,"predicted_n":52,"predicted_ms":27229.312,"predicted_per_token_ms":533.9080784313726,"predicted_per_second":1.8729815869016446}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c553618932b9595fb8621810a472598995a4046347ae7eb7f758843d6f785ae1
  repeat: 0
version: 1
