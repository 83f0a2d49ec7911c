interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Only
      one islander in fifty ever uses the ferry. Yet when Corin asks two hundred islanders
      whether they use it, every one truthfully says yes. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        The ferry only goes to the other island, and the fifty islanders who use it
        are the ones who live there. The other 200 islanders don''t use the ferry
        because it doesn''t go to their island."}}],"created":1798612630,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":47,"prompt_tokens":119,"total_tokens":166,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-Nno3tUKvQRwjKJfNMaotdwExEnogMD1J","timings":{"cache_n":74,"prompt_n":45,"prompt_ms":5456.394,"prompt_per_token_ms":121.2532,"prompt_per_second":8.24720502221797,"predicted_n":47,"predicted_ms":8427.889,"predicted_per_token_ms":183.21497826086954,"predicted_per_second":5.458069037216793}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 598de4316386564121617092e7141b8586e27b02b76b445f8a371a6356c9f3ff
  latency: 13.894
  list_price: null
  repeat: 0
version: 1
