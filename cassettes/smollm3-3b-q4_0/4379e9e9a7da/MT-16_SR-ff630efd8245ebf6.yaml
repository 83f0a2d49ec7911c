interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: One
      weighing on accurate scales showed that Edda''s marrow was the lightest in its
      class at the village show, and also the heaviest. How is that possible?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nEdda''s
        marrow was made from the bones of a bird, which are hollow, making it lighter
        than the others. However, when weighed against the other marrows, the scales
        were calibrated to measure the weight of the marrow plus the surrounding tissue,
        making it appear heavier."}}],"created":1798613531,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":56,"prompt_tokens":119,"total_tokens":175,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-vmmvhrGx1Nc5219pEJbP9qz9OgyYAHlf","timings":{"cache_n":74,"prompt_n":45,"prompt_ms":6744.727,"prompt_per_token_ms":149.88282222222222,"prompt_per_second":6.671878639417133,"predicted_n":56,"predicted_ms":16636.435,"predicted_per_token_ms":302.4806363636364,"predicted_per_second":3.3059967475002905}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ff630efd8245ebf618733f91c436f03839043f1b14479b8730544bffcf8aa612
  latency: 23.403
  list_price: null
  repeat: 0
version: 1
