interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Wim
      hates effort, yet he chooses the heaviest pack for a fortnight''s hike, on which
      everyone keeps the same pack throughout. In week two his is the lightest of
      all. How?\nChoices: 0 = His pack holds the food that the group eats.; 1 = The
      others take turns carrying it for him.; 2 = His pack holds the group''s iron
      cooking pots.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0. Wim hates effort, so he chooses the heaviest pack, but the others
        take turns carrying it for him. This way, Wim doesn''t have to exert himself,
        and the pack''s weight is distributed among the group."}}],"created":1798217134,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":53,"prompt_tokens":1063,"total_tokens":1116,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-GLz8F7HpN1kMhiwyrrjYeEGO0UvpSrKG","timings":{"cache_n":964,"prompt_n":99,"prompt_ms":6396.323,"prompt_per_token_ms":64.60932323232323,"prompt_per_second":15.477642389228937,"predicted_n":53,"predicted_ms":8850.553,"predicted_per_token_ms":170.2029423076923,"predicted_per_second":5.87533908898122}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1b556d4c26e14ca202b0a0e48269879b347bc596b5e042e8072198c636913809
  repeat: 0
version: 1
