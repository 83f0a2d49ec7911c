interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ravi
      leaves his desk, climbs three full flights of stairs without going down a single
      step, and walks straight out onto the pavement. The building stands on flat
      ground. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nRavi
        uses a staircase elevator to climb the three flights of stairs without going
        down a single step."}}],"created":1798612588,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":121,"total_tokens":142,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-C6rOJZqhJVLng438O9Bnr0QPGiVJdUlt","timings":{"cache_n":74,"prompt_n":47,"prompt_ms":3879.397,"prompt_per_token_ms":82.54036170212765,"prompt_per_second":12.11528492701314,"predicted_n":21,"predicted_ms":3540.032,"predicted_per_token_ms":177.0016,"predicted_per_second":5.649666443693164}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a716243025b2762f5876ed3a31e8614b523ff5cc7b09706ddc61a86278bc0b78
  latency: 7.424
  list_price: null
  repeat: 0
version: 1
