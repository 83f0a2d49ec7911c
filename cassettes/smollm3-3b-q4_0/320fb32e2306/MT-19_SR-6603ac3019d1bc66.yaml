interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Jonna
      has a pie in four pieces, 800 grams in all. She halves each piece, and nothing
      is dropped or eaten. How heavy is all of the pie afterwards?\nChoices: 0 = 100
      grams.; 1 = 400 grams.; 2 = 1,600 grams.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because halving each piece would not reduce the total weight. Choice
        1 fails, because halving each piece would not reduce the total weight to 100
        grams. Choice 2 fails, because halving each piece would not increase the total
        weight to 1,600 grams. The pie is simply divided into more pieces, so the
        total weight remains the same. The answer is 3"}}],"created":1798274607,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":84,"prompt_tokens":1366,"total_tokens":1450,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-oWQSAgsGXDwQufDAmdXtDCsONYFA1xKc","timings":{"cache_n":1287,"prompt_n":79,"prompt_ms":3799.486,"prompt_per_token_ms":48.094759493670885,"prompt_per_second":20.792286114490224,"predicted_n":84,"predicted_ms":40466.877,"predicted_per_token_ms":487.55273493975903,"predicted_per_second":2.051060179415377}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6603ac3019d1bc66fd51772518917c5d89f2b31844f9e752f2e13ffea2575f52
  repeat: 0
version: 1
