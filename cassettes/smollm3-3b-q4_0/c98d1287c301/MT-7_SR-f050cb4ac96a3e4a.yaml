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
        answer is 0. Wim chooses the heaviest pack, but the group eats the same food
        every day, so the pack''s weight remains the same. However, the question states
        that in week two, his pack is the lightest of all. This can only happen if
        the pack''s weight decreases over time. The only way this can happen is if
        the pack is not full of food, but instead, it''s holding something lighter,
        like cooking pots. Since the pots are heavy, the pack is initially heavy,
        but as the hike progresses, the pots are emptied, making the pack lighter.
        The answer is 0."}}],"created":1798211463,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":129,"prompt_tokens":1045,"total_tokens":1174,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-1QZJ7cygXLIi69TlIbRj25UxyjU64x9y","timings":{"cache_n":946,"prompt_n":99,"prompt_ms":5869.285,"prompt_per_token_ms":59.28570707070707,"prompt_per_second":16.86747193227114,"predicted_n":129,"predicted_ms":22115.893,"predicted_per_token_ms":172.7804140625,"predicted_per_second":5.787693040475463}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f050cb4ac96a3e4a1c4ca84ee9efed73090a19d888ed78a6bf689ff1883c7117
  repeat: 0
version: 1
