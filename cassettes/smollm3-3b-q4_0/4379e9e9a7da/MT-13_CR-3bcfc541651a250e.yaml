interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ten
      metres under the sea, with her mouth full of breathing gear and no radio or
      slate, Noor tells her partner that she is cold and wants to go up. He understands
      at once. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nNoor
        tells her partner that she is cold and wants to go up, and he immediately
        understands because he knows she''s using a thermal suit that traps heat,
        making her feel cold despite the warm water."}}],"created":1798613010,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":42,"prompt_tokens":126,"total_tokens":168,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-7JVv5TtgbvCxHU5vLPtEh3scsYUpkhxx","timings":{"cache_n":74,"prompt_n":52,"prompt_ms":5204.618,"prompt_per_token_ms":100.0888076923077,"prompt_per_second":9.991127110577567,"predicted_n":42,"predicted_ms":8351.276,"predicted_per_token_ms":203.68965853658537,"predicted_per_second":4.90942940935014}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3bcfc541651a250e5c3a75af09f95d63147200dc9366ee09b7c272f6ecc479d4
  latency: 13.568
  list_price: null
  repeat: 0
version: 1
