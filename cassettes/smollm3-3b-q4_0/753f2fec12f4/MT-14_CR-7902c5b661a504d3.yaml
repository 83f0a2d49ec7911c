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
        0 fits, because a rubber stamp would be used to print the name, not carve
        it into the books. Choice 1 fails, because the librarian''s politeness does
        not explain the reason. Choice 2 fits, because the name is meant to be unreadable
        in the books. The answer is 2"}}],"created":1798210702,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":65,"prompt_tokens":1369,"total_tokens":1434,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-XpImcUAFESJtBp5m3QVw68a0J1koHSKa","timings":{"cache_n":1267,"prompt_n":102,"prompt_ms":8432.231,"prompt_per_token_ms":82.66893137254901,"prompt_per_second":12.096442803808388,"predicted_n":65,"predicted_ms":13070.613,"predicted_per_token_ms":204.228328125,"predicted_per_second":4.896480371655102}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7902c5b661a504d3d36d47078a7891ea32c821d374ace3504864f2722ea6fa3a
  repeat: 0
version: 1
