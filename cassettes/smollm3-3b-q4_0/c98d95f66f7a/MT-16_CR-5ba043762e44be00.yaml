interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: On
      the same day, Finn is truthfully called the oldest pupil at his island school
      and the youngest pupil at it. How?\nChoices: 0 = He has an older and a younger
      sister at the school.; 1 = He is the oldest in years but the youngest in looks.;
      2 = He is the school''s only pupil.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. Finn is the only pupil at the school, so he is both the oldest
        and youngest."}}],"created":1798218555,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":1051,"total_tokens":1076,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-zZqfIbqfVgvSoSegpO0e5UUQI5OMSwdE","timings":{"cache_n":964,"prompt_n":87,"prompt_ms":5331.105,"prompt_per_token_ms":61.27706896551724,"prompt_per_second":16.319318415225364,"predicted_n":25,"predicted_ms":4096.012,"predicted_per_token_ms":170.66716666666665,"predicted_per_second":5.859357833912597}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5ba043762e44be00739dacc0f285739e989900361a39a638874dafc58363a15c
  repeat: 0
version: 1
