interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Over
      a few days Sasha''s whole skin comes off, from nose to tail, in one piece. Sasha
      is neither hurt nor ill, and the vet is pleased. Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nSasha
        is a reptile, and the skin shedding is a natural process called molting."}}],"created":1798612580,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":120,"total_tokens":140,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-fadabFfKk05UERfHvCpBMuDTn2CDHgCN","timings":{"cache_n":74,"prompt_n":46,"prompt_ms":5301.628,"prompt_per_token_ms":115.25278260869564,"prompt_per_second":8.676580099546781,"predicted_n":20,"predicted_ms":4810.975,"predicted_per_token_ms":253.20921052631581,"predicted_per_second":3.949303415627809}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ae0421d3c65ec8f006d61c41c900ddb267b1e7e0cffebb32a001075a8dfe326b
  latency: 10.117
  list_price: null
  repeat: 0
version: 1
