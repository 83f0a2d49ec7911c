interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      the final, eight athletes from Brill did nothing but move backwards, while their
      opponents moved forwards the whole time. Brill won fairly. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        Brill athletes used a reverse gear, while their opponents used forward gear,
        but Brill''s reverse gear was faster."}}],"created":1798612759,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":114,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-21JtTdeDrJAVka5h0TTEPpD1WeCMIe0y","timings":{"cache_n":74,"prompt_n":40,"prompt_ms":3648.148,"prompt_per_token_ms":91.2037,"prompt_per_second":10.964467450333704,"predicted_n":25,"predicted_ms":4030.674,"predicted_per_token_ms":167.94475,"predicted_per_second":5.954339150226488}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2dbc74e54580c7fc626f3932c2ef0989a0a9f90ff75ba74ecfffd8cb76f84547
  latency: 7.699
  list_price: null
  repeat: 0
version: 1
