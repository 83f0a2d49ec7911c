interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Tariq
      pulls hard on the oar handle for five thousand metres each evening. He is never
      near any water, and his seat ends up in the same room that it started in. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nTariq
        is rowing on a treadmill, which simulates the motion of rowing without the
        need for water."}}],"created":1798613574,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":125,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-cKhDpi7z68YP3C4dayUgGUTWiCT7MCdq","timings":{"cache_n":74,"prompt_n":51,"prompt_ms":6008.55,"prompt_per_token_ms":117.81470588235294,"prompt_per_second":8.487904735751554,"predicted_n":25,"predicted_ms":3937.103,"predicted_per_token_ms":164.04595833333335,"predicted_per_second":6.0958527120067725}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ce13ff25c40dffb2713c56313ff9e179292281ee89fb33ad5add738407e59994
  latency: 9.959
  list_price: null
  repeat: 0
version: 1
