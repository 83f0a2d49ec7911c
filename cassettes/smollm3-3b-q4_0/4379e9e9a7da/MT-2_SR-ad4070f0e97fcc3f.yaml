interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: From
      his desk Ravi goes up three whole storeys, never down, and steps directly into
      the street. The land all around is level. How can that be?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nRavi
        is on a moving escalator that goes up three storeys, so he never has to step
        down. The land around is level because the escalator is inside a building."}}],"created":1798612601,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":38,"prompt_tokens":119,"total_tokens":157,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-HVvmGZpFY6REWOQvZ51E0vOyJs1uvgmn","timings":{"cache_n":74,"prompt_n":45,"prompt_ms":3894.762,"prompt_per_token_ms":86.55026666666667,"prompt_per_second":11.553979421592386,"predicted_n":38,"predicted_ms":9316.953,"predicted_per_token_ms":251.80954054054052,"predicted_per_second":3.9712554093596912}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ad4070f0e97fcc3fe3081c2ff443fa3fe91a3573c11bbd11688b8693a1ca8b1d
  latency: 13.216
  list_price: null
  repeat: 0
version: 1
