interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      morning Oona covers ten kilometres at a run. One poster stays in front of her
      throughout, she makes no turns, and her finish is also her start. How can that
      be?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nOona
        runs in a circular path, covering ten kilometres each morning, with the poster
        always in front of her, as she completes the loop and returns to her starting
        point."}}],"created":1798613564,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":36,"prompt_tokens":123,"total_tokens":159,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-2YREmrtzD81xqDFqOmsz1D9tL4AUOHFi","timings":{"cache_n":74,"prompt_n":49,"prompt_ms":4023.109,"prompt_per_token_ms":82.10426530612244,"prompt_per_second":12.179635202526207,"predicted_n":36,"predicted_ms":6620.114,"predicted_per_token_ms":189.14611428571428,"predicted_per_second":5.286918019840747}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a93089fadc723296b09ec27edbf7cf254805aefeb19da60860eff90d3cd84e11
  latency: 10.658
  list_price: null
  repeat: 0
version: 1
