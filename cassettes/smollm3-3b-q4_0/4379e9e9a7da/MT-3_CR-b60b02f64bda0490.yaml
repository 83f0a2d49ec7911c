interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Hardly
      anybody in the city is awake at four in the morning. Yet every resident that
      Thea has ever chatted to at that hour was awake. Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        Thea chats with herself at four in the morning."}}],"created":1798612650,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":118,"total_tokens":132,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-GIm9uOE4793R2HnKp9YJSYFar9kidoGX","timings":{"cache_n":74,"prompt_n":44,"prompt_ms":3547.834,"prompt_per_token_ms":80.63259090909091,"prompt_per_second":12.40193312313936,"predicted_n":14,"predicted_ms":2169.795,"predicted_per_token_ms":166.9073076923077,"predicted_per_second":5.9913494131934115}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b60b02f64bda049036ec6ff1c1c95c3ea52a402ae1f84189319a11fa6463401d
  latency: 5.739
  list_price: null
  repeat: 0
version: 1
