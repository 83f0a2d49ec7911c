interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      a single judging at the village show, Edda''s marrow was both the heaviest entry
      in its class and the lightest. The scales were accurate. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nEdda''s
        marrow was both the heaviest entry in its class and the lightest because it
        was a hollow bone, making it weigh less than expected, while the surrounding
        fat made it appear heavier."}}],"created":1798613508,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":41,"prompt_tokens":119,"total_tokens":160,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-2t0KBunTepFxTOxPM5J6cKO3Bujq3pIB","timings":{"cache_n":74,"prompt_n":45,"prompt_ms":6920.292,"prompt_per_token_ms":153.78426666666667,"prompt_per_second":6.502615785576677,"predicted_n":41,"predicted_ms":10915.675,"predicted_per_token_ms":272.89187499999997,"predicted_per_second":3.66445501537926}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3b2e46f45677726d85ca987a048e8ca1c17cb5c93bad0187d514bd78631bd72e
  latency: 17.869
  list_price: null
  repeat: 0
version: 1
