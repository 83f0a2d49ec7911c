interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      a single judging at the village show, Edda''s marrow was both the heaviest entry
      in its class and the lightest. The scales were accurate. How?\nChoices: 0 =
      The marrow dried out between two judgings.; 1 = Nobody else entered that class.;
      2 = Its weight was midway between the other entries.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        marrow was both the heaviest and lightest because it was measured twice. The
        first measurement was when it was fresh and heavy, and the second measurement
        was when it had dried out and was lighter. The scales were accurate, but the
        measurements were taken at different times. The answer is 0"}}],"created":1798218536,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":61,"prompt_tokens":1051,"total_tokens":1112,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-s2I908svds3wzcM0fG7pIxLQCiWLtC1L","timings":{"cache_n":964,"prompt_n":87,"prompt_ms":5285.348,"prompt_per_token_ms":60.75112643678161,"prompt_per_second":16.460600134560675,"predicted_n":61,"predicted_ms":10106.557,"predicted_per_token_ms":168.44261666666668,"predicted_per_second":5.936739880851609}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cc18cf1a020498ab6a170be925d170c24d9581922a89fb81d693487de93c32e4
  repeat: 0
version: 1
