interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A pane
      that lets no sound through separates two friends. They use no gadget and write
      nothing, yet they follow every bit of an hour''s gossip. How do they manage
      it?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        They use a thick, soundproof pane made of concrete or brick, which blocks
        all sound, and they communicate through gestures and facial expressions, effectively
        following the gossip without needing to speak or write."}}],"created":1798612996,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":42,"prompt_tokens":121,"total_tokens":163,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-6eBIbljPfiCvb2MRRUYjsXbqTkQvFuIL","timings":{"cache_n":74,"prompt_n":47,"prompt_ms":3877.912,"prompt_per_token_ms":82.5087659574468,"prompt_per_second":12.11992433041286,"predicted_n":42,"predicted_ms":6698.157,"predicted_per_token_ms":163.36968292682928,"predicted_per_second":6.121086740725845}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2b5edd42bbfe1b44639eef52f43f2322f6374507c8b895f5a496640290aed618
  latency: 10.582
  list_price: null
  repeat: 0
version: 1
