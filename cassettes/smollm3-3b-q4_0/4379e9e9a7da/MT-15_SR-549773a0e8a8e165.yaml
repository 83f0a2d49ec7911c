interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: An
      empty room is entered by three people, and no other person passes through its
      door, windows or walls that night. When morning comes, four people leave it.
      How can this be?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        The three people who entered the room were not human. They were three cats,
        and the fourth person who left was a dog that had been hiding in the room."}}],"created":1798613470,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":36,"prompt_tokens":123,"total_tokens":159,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-3VkBf9Lmpt01AP4ieqUnikDOcYMOVRMi","timings":{"cache_n":74,"prompt_n":49,"prompt_ms":9217.115,"prompt_per_token_ms":188.10438775510204,"prompt_per_second":5.316197096379941,"predicted_n":36,"predicted_ms":10707.217,"predicted_per_token_ms":305.92048571428575,"predicted_per_second":3.2688232619176394}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 549773a0e8a8e1657b3624584c589624fdae458a4566e11092cb045d13b2d30c
  latency: 19.97
  list_price: null
  repeat: 0
version: 1
