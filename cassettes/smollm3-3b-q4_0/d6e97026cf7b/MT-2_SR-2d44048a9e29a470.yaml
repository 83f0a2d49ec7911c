interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: From
      his desk Ravi goes up three whole storeys, never down, and steps directly into
      the street. The land all around is level. How can that be?\nChoices: 0 = He
      comes back down by the fire escape.; 1 = His office is three floors underground.;
      2 = The building is set into the side of a steep hill.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. Ravi''s office is three floors underground, so when he goes up
        three whole storeys, he ends up at street level."}}],"created":1798208824,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":175,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-AWN75PuuN1wu9dviMtChyb7YpfnFEr4M","timings":{"cache_n":84,"prompt_n":91,"prompt_ms":4580.716,"prompt_per_token_ms":50.337538461538465,"prompt_per_second":19.865889961307357,"predicted_n":33,"predicted_ms":3646.893,"predicted_per_token_ms":113.96540625,"predicted_per_second":8.774592509294898}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2d44048a9e29a470f91f13097aaca6aa27a273d05c75735851a910f2c3c19342
  repeat: 0
version: 1
