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
        answer is 0\n\nExplanation: Wim hates effort, so he would not choose the heaviest
        pack. The heaviest pack would be the most effort to carry. The others take
        turns carrying it for him, so he doesn''t have to carry it himself. However,
        since he hates effort, he would not choose the heaviest pack. The correct
        answer is 0 because the heaviest pack is the most effort, and Wim hates effort,
        so he wouldn''t choose it."}}],"created":1798213728,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":100,"prompt_tokens":904,"total_tokens":1004,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-A8zLCiS77RqE9nkzWKBMGSyAH0gHsifF","timings":{"cache_n":805,"prompt_n":99,"prompt_ms":6897.752,"prompt_per_token_ms":69.67426262626263,"prompt_per_second":14.352502090536163,"predicted_n":100,"predicted_ms":20122.029,"predicted_per_token_ms":203.25281818181816,"predicted_per_second":4.91998098203715}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c73d72cc03acf3db9d83080697d4ef132822677f970767efd548abd51e1f810d
  repeat: 0
version: 1
