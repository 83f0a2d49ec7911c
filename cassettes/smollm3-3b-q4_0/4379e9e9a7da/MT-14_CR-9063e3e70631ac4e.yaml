interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Asked
      for something that will put a library''s name neatly in its books, a craftswoman
      carves the name back to front. The librarian says that it is exactly right.
      Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        The craftswoman carved the library''s name back to front, but the librarian
        realized that when the books are flipped, the name would appear correctly,
        so it''s exactly right."}}],"created":1798613425,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":39,"prompt_tokens":123,"total_tokens":162,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-GNII7YoZi3lG6v7Y9HEWn79SMAhBNoAW","timings":{"cache_n":74,"prompt_n":49,"prompt_ms":15267.156,"prompt_per_token_ms":311.574612244898,"prompt_per_second":3.209504114584275,"predicted_n":39,"predicted_ms":27749.963,"predicted_per_token_ms":730.2621842105264,"predicted_per_second":1.3693711951976297}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9063e3e70631ac4ed18da1ed518ba984d6904e6e27f8e3cbadc0567c330199a8
  latency: 43.077
  list_price: null
  repeat: 0
version: 1
