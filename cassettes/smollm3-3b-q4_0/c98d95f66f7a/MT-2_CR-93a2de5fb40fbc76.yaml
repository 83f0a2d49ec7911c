interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Starting
      on dry land, Zofia hikes uphill all morning and gains four hundred metres. She
      stops for lunch at exactly sea level. How?\nChoices: 0 = She walked down the
      far side of the hill before lunch.; 1 = She set out from a valley that lies
      below the sea''s level.; 2 = She started on an ocean beach while the tide was
      out.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nZofia
        gains four hundred metres by hiking uphill, so she must have started at a
        lower elevation. If she gains 400 meters by the time she stops for lunch,
        she must have started at a point that is 400 meters below sea level. Therefore,
        she started on an ocean beach while the tide was out. The answer is 2"}}],"created":1798216896,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":71,"prompt_tokens":1060,"total_tokens":1131,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-7Yp4DIexQpR5iWAK1ms4siZolb0XdYNg","timings":{"cache_n":964,"prompt_n":96,"prompt_ms":5961.923,"prompt_per_token_ms":62.10336458333333,"prompt_per_second":16.102187163437033,"predicted_n":71,"predicted_ms":14091.305,"predicted_per_token_ms":201.30435714285716,"predicted_per_second":4.967602361882026}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 93a2de5fb40fbc76b1d9215bed467039d03dfadfa746a0a83bbc54cb4c652ee4
  repeat: 0
version: 1
