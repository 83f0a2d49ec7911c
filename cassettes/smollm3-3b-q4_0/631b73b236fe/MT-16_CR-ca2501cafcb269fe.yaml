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
        answer is 2\n\nExplanation: Finn is the oldest pupil at his island school
        in terms of age, but he is also the youngest pupil in terms of physical appearance
        or looks. This is possible if he is a child who has not yet reached puberty,
        making him younger in appearance compared to other students who have gone
        through puberty."}}],"created":1798214626,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":892,"total_tokens":960,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-xZmGsjHFgCcF7gFEymD6CLPsMEexMmoq","timings":{"cache_n":805,"prompt_n":87,"prompt_ms":10220.277,"prompt_per_token_ms":117.47444827586207,"prompt_per_second":8.51248943644091,"predicted_n":68,"predicted_ms":16355.262,"predicted_per_token_ms":244.1083880597015,"predicted_per_second":4.096540917534675}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ca2501cafcb269fe9c5e79d9bf9971f5d1ec7caf28b163afaf80c6906e4de862
  repeat: 0
version: 1
