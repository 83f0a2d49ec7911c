interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ansel
      has slept in the same bedroom every night for thirty years. In that time he
      has lived in eleven towns, some of them hundreds of miles apart. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nAnsel
        has slept in the same bedroom every night for thirty years, but he has lived
        in eleven towns because he has been traveling between them, staying in the
        same bedroom each time."}}],"created":1798612899,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":38,"prompt_tokens":119,"total_tokens":157,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-H5vWHD8x2brfeEulxadgEFzc0KmDJwvK","timings":{"cache_n":74,"prompt_n":45,"prompt_ms":3493.219,"prompt_per_token_ms":77.62708888888889,"prompt_per_second":12.882101007695196,"predicted_n":38,"predicted_ms":5910.022,"predicted_per_token_ms":159.73032432432433,"predicted_per_second":6.260551991177021}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6271c3f0bfddc1f3f7d3e36f3ccc768770c08e9590ab314a37b3480f5cb3b0a9
  latency: 9.409
  list_price: null
  repeat: 0
version: 1
