interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Oona
      runs ten kilometres every morning with her eyes on the same poster the whole
      way. She never turns a corner, and she finishes exactly where she began. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nOona
        runs ten kilometres every morning with her eyes on the same poster the whole
        way, which is a circular track, so she never turns a corner and finishes exactly
        where she began."}}],"created":1798613553,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":38,"prompt_tokens":119,"total_tokens":157,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-SC3mBI2RQ5gdhp2FHPJ0q1tN8uW53RQg","timings":{"cache_n":74,"prompt_n":45,"prompt_ms":4725.316,"prompt_per_token_ms":105.00702222222222,"prompt_per_second":9.52317263014791,"predicted_n":38,"predicted_ms":7327.294,"predicted_per_token_ms":198.03497297297298,"predicted_per_second":5.04961313139612}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4a19acfb1c6565e347af82a14c9513ef5a030ec7c83628423bfae8336774e766
  latency: 12.057
  list_price: null
  repeat: 0
version: 1
