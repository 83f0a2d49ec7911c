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
        being back to front would make it unreadable. The answer is 2"}}],"created":1798274395,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":67,"prompt_tokens":1389,"total_tokens":1456,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-vEp74JSa6BDl9UIb0ticsfVlgp5lRqWt","timings":{"cache_n":1287,"prompt_n":102,"prompt_ms":5217.07,"prompt_per_token_ms":51.147745098039216,"prompt_per_second":19.551204028314746,"predicted_n":67,"predicted_ms":31771.158,"predicted_per_token_ms":481.3811818181818,"predicted_per_second":2.0773558206471416}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: be518a79fa38f7ef9849b21a96ae9ff0e19a14be8c7c455f4cc8c1cb4f288ef6
  repeat: 0
version: 1
