interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lotte''s
      bag is so heavy at the foot of the hill that she can hardly lift it. She calls
      at every house on the way up, and at the top it weighs almost nothing. Nothing
      was lost or stolen. Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nLotte''s
        bag contains a large, heavy object that she lifts at the foot of the hill,
        but when she calls at every house on the way up, she exchanges it for a lighter,
        smaller item, which weighs almost nothing at the top. Nothing was lost or
        stolen."}}],"created":1798612826,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":132,"total_tokens":189,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-hlqQg0ua96puIi6795YqQd6iIbAZNeSf","timings":{"cache_n":74,"prompt_n":58,"prompt_ms":4465.747,"prompt_per_token_ms":76.9956379310345,"prompt_per_second":12.98774874617841,"predicted_n":57,"predicted_ms":9372.437,"predicted_per_token_ms":167.36494642857141,"predicted_per_second":5.9749668095928525}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ae121083b081f879bab972ecc849a8322a63c71dc3c6e1558906d397cf310bdc
  latency: 13.852
  list_price: null
  repeat: 0
version: 1
