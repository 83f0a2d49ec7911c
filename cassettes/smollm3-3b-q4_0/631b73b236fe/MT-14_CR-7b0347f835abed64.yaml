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
        answer is 2\n\nThe librarian says that it is exactly right because the name
        is meant to be unreadable in the books. The craftswoman carved the name back
        to front, making it impossible to read when the books are opened."}}],"created":1798214485,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":50,"prompt_tokens":907,"total_tokens":957,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-fcA6gnoNCfXYWOtkS369UkRMIKtexjcN","timings":{"cache_n":805,"prompt_n":102,"prompt_ms":6585.37,"prompt_per_token_ms":64.56245098039216,"prompt_per_second":15.488879136631654,"predicted_n":50,"predicted_ms":9198.332,"predicted_per_token_ms":187.7210612244898,"predicted_per_second":5.327052774350828}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7b0347f835abed642240f5fe837f661b9b9892a23a50b765c7235f0d4903348c
  repeat: 0
version: 1
