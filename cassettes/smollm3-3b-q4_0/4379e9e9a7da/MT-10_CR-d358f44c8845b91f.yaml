interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Bea
      sits at one desk all week, beside the same shelves of books. On Monday she lends
      them out in a fishing port, and on Tuesday in a hill village forty miles away.
      Borrowers always come in person. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nBea
        lends the books to fishermen who visit the port on Monday, and on Tuesday,
        she lends them to villagers who hike to the hill village."}}],"created":1798612923,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":131,"total_tokens":162,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-faygkCrh6o2XQoETi9Iz2sMKQRsPjgDP","timings":{"cache_n":74,"prompt_n":57,"prompt_ms":4205.562,"prompt_per_token_ms":73.78178947368421,"prompt_per_second":13.553479891629229,"predicted_n":31,"predicted_ms":7804.685,"predicted_per_token_ms":260.1561666666667,"predicted_per_second":3.8438450751055298}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d358f44c8845b91f685ad4d4a2491549fedc781d415d98fca2c88201557e0ea8
  latency: 12.032
  list_price: null
  repeat: 0
version: 1
