interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: The
      town clock says twelve when Helmi sets off from her shop. After a twenty-minute
      walk across a bridge, the cafe''s clock says twenty past eleven on the same
      day. Neither clock is wrong. What explains it?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nHelmi
        walked backwards across the bridge, so the time on the cafe''s clock advanced
        by 20 minutes when she walked away from the bridge, but the town clock remained
        at twelve because she walked in the opposite direction."}}],"created":1798612734,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":45,"prompt_tokens":130,"total_tokens":175,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-tJjSc8TPOPCQgJFFLHgF0xLoXXjLKc2t","timings":{"cache_n":74,"prompt_n":56,"prompt_ms":6362.226,"prompt_per_token_ms":113.61117857142857,"prompt_per_second":8.80195076377356,"predicted_n":45,"predicted_ms":13662.478,"predicted_per_token_ms":310.51086363636364,"predicted_per_second":3.2204992388642824}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b322869dbf92841df01da022fbd219444cde91b2885c932abb6092694d0a464a
  latency: 20.072
  list_price: null
  repeat: 0
version: 1
