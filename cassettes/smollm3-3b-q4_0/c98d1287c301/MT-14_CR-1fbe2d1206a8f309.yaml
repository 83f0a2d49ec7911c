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
        librarian is likely using the book''s spine to print the name, which is typically
        read from the back. The craftswoman carved the name back to front to match
        the spine''s orientation. The answer is 2"}}],"created":1798211793,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":45,"prompt_tokens":1048,"total_tokens":1093,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-TpIZ386r64DaLUUVKVoup673Zf1ZrDOT","timings":{"cache_n":946,"prompt_n":102,"prompt_ms":6272.939,"prompt_per_token_ms":61.49940196078432,"prompt_per_second":16.26032072047887,"predicted_n":45,"predicted_ms":6960.472,"predicted_per_token_ms":158.19254545454544,"predicted_per_second":6.32141038711168}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1fbe2d1206a8f3098356ff600cfd04971c7ecdc6aed3324e2a95648be08051f0
  repeat: 0
version: 1
