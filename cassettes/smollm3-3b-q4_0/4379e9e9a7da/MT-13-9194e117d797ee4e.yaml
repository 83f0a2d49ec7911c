interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Two
      friends stand on opposite sides of a soundproof window. With no device and nothing
      written down, they gossip for an hour and miss nothing. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        They use the soundproof window''s vibrations to communicate. The first friend
        taps the window with a knuckle, and the second friend feels the vibrations
        through the glass and responds."}}],"created":1798612986,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":38,"prompt_tokens":116,"total_tokens":154,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-MNscjdOnXQYcausE89u2u1swjdOzk6Qg","timings":{"cache_n":74,"prompt_n":42,"prompt_ms":4944.218,"prompt_per_token_ms":117.71947619047619,"prompt_per_second":8.494771063897264,"predicted_n":38,"predicted_ms":6047.177,"predicted_per_token_ms":163.4372162162162,"predicted_per_second":6.118557469047127}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9194e117d797ee4e5e68b8f945376935d17fc4868ecb12156a63f9576e4b7d52
  latency: 11.037
  list_price: null
  repeat: 0
version: 1
