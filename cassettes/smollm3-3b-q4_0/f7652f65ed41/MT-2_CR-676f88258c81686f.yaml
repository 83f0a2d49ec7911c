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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she gains elevation, not descends. Choice 1 fits, because
        starting from a valley below sea level allows her to gain elevation and reach
        sea level. Choice 2 fails, because the tide would affect the beach level,
        not the elevation. The answer is 0"}}],"created":1798274962,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":61,"prompt_tokens":1339,"total_tokens":1400,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-lQ8nMpOgcVXp98nbtKAUi0uD851d8Pxb","timings":{"cache_n":1243,"prompt_n":96,"prompt_ms":3902.043,"prompt_per_token_ms":40.64628125,"prompt_per_second":24.602496692117434,"predicted_n":61,"predicted_ms":31040.242,"predicted_per_token_ms":517.3373666666666,"predicted_per_second":1.9329746204942604}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 676f88258c81686fd5506b8f538308b11fca751f6c19c44d2115b984844f83cd
  repeat: 0
version: 1
