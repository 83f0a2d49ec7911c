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
        answer is 2. Finn is the school''s only pupil, so he is both the oldest and
        youngest at the same time."}}],"created":1798211867,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":28,"prompt_tokens":1033,"total_tokens":1061,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-lQrRe68NDqnsDaDVUShhu9II53qwUFOr","timings":{"cache_n":946,"prompt_n":87,"prompt_ms":5532.834,"prompt_per_token_ms":63.59579310344827,"prompt_per_second":15.72431054320444,"predicted_n":28,"predicted_ms":3947.372,"predicted_per_token_ms":146.19896296296295,"predicted_per_second":6.839993798405623}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cdc36ce0f5e52142dc87d1a1d4bec49ef3eca0b5b84adfe221df0440bf04cbdd
  repeat: 0
version: 1
