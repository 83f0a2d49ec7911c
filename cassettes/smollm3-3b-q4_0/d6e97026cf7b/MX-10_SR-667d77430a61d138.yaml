interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ada
      Crane''s novels are all her own work, and Rex Holt''s are all his. Every one
      of them was written in the same cottage, yet just one person has ever lived
      or worked there. What explains this?\nChoices: 0 = Ada writes there by day,
      and Rex comes in to write at night.; 1 = They are married and share the cottage.;
      2 = They are two pen names of one writer.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. They are two pen names of one writer."}}],"created":1798276746,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":189,"total_tokens":205,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-KlteDAGCNrMMkjpDuqNnwJyboDgfcX6g","timings":{"cache_n":84,"prompt_n":105,"prompt_ms":3319.018,"prompt_per_token_ms":31.609695238095238,"prompt_per_second":31.63586337886688,"predicted_n":16,"predicted_ms":11208.435,"predicted_per_token_ms":747.2289999999999,"predicted_per_second":1.3382778237996653}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 667d77430a61d138a8fc8a5c64c37a9f2eb4159a42936c0336a6240b915585b5
  repeat: 0
version: 1
