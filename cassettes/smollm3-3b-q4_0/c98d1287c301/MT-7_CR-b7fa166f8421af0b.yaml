interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lotte''s
      bag is so heavy at the foot of the hill that she can hardly lift it. She calls
      at every house on the way up, and at the top it weighs almost nothing. Nothing
      was lost or stolen. Why?\nChoices: 0 = Gravity is much weaker at the top of
      the hill.; 1 = She is collecting old books from each house.; 2 = She leaves
      a newspaper at each door on her round.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. Lotte is collecting old books from each house, and the books
        weigh a lot, making the bag heavy at the bottom of the hill. As she ascends,
        the weight of the books decreases, making the bag lighter at the top."}}],"created":1798211478,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":55,"prompt_tokens":1053,"total_tokens":1108,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-GhQVNUGX7JOQzdiUrQ6JcDJFBZVrCKTy","timings":{"cache_n":946,"prompt_n":107,"prompt_ms":6532.417,"prompt_per_token_ms":61.050626168224305,"prompt_per_second":16.37984837771379,"predicted_n":55,"predicted_ms":8813.042,"predicted_per_token_ms":163.20448148148148,"predicted_per_second":6.127282724852554}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b7fa166f8421af0be780823b18fd89f92eaedefc8dd5f5be962b94cf2250f55e
  repeat: 0
version: 1
