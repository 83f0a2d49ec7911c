interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Three
      people go into a room that was empty, and the only door stays shut all night.
      Nobody else gets in by any opening. In the morning four people come out. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        The three people who entered the room were actually three cats, and the fourth
        person was a dog that somehow got in through the door."}}],"created":1798613450,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":30,"prompt_tokens":122,"total_tokens":152,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-udYnY2rRFWW1mCGK2Ayi1AB92u1qbpF4","timings":{"cache_n":74,"prompt_n":48,"prompt_ms":14674.508,"prompt_per_token_ms":305.71891666666664,"prompt_per_second":3.270978488682551,"predicted_n":30,"predicted_ms":10185.181,"predicted_per_token_ms":351.2131379310345,"predicted_per_second":2.847273897243456}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cf66a36c6f69861a48bc8129fbd821e8867f365785f90bc49886f019618b6849
  latency: 24.869
  list_price: null
  repeat: 0
version: 1
