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
        librarian is likely a perfectionist who values the aesthetic appeal of the
        books. By carving the name back to front, the craftswoman has created a symmetrical
        design that is visually appealing, even if it is technically incorrect. The
        answer is 0."}}],"created":1798218484,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":53,"prompt_tokens":1066,"total_tokens":1119,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-Pj2MvYNR3prinsSRSRmCDQEWMF2EW3WK","timings":{"cache_n":964,"prompt_n":102,"prompt_ms":6607.565,"prompt_per_token_ms":64.78004901960784,"prompt_per_second":15.43685154818757,"predicted_n":53,"predicted_ms":9939.138,"predicted_per_token_ms":191.13726923076925,"predicted_per_second":5.231842037005623}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9985941a60f4d0ac3f12787a46b68dacf6cb1c7f6023b2a1cb84d8bf7500ef58
  repeat: 0
version: 1
