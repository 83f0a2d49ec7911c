interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Each
      day Kasper commutes by unicycle, with his weight slightly to the rear. Of its
      tyres, which one will need replacing sooner than the other?\nChoices: 0 = The
      back one, because it carries more weight.; 1 = The two will wear out together.;
      2 = The front one, because it does the steering.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0 = The back one, because it carries more weight."}}],"created":1798209561,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":172,"total_tokens":189,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-EFaCdLEOQ2pqsyPLvrxlRhcmChAHxwDr","timings":{"cache_n":84,"prompt_n":88,"prompt_ms":14383.475,"prompt_per_token_ms":163.44857954545455,"prompt_per_second":6.118132092557605,"predicted_n":17,"predicted_ms":10064.024,"predicted_per_token_ms":629.0015,"predicted_per_second":1.5898213279300606}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 165a49540e202bf691464845b26a415617d6db4494cfe10b1fde49254c655187
  repeat: 0
version: 1
