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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the school has other pupils. Choice 1 fits, because Finn
        could be the oldest in years but the youngest in looks. Choice 2 fails, because
        the school has more than one pupil. Choice 3 fails, because one of the choices
        fits. The answer is 1"}}],"created":1798220236,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":1381,"total_tokens":1444,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-VaD1Y0zU49nRD6ZZ32wCzpGXi8yY5m9N","timings":{"cache_n":1294,"prompt_n":87,"prompt_ms":5953.504,"prompt_per_token_ms":68.43108045977011,"prompt_per_second":14.613242890237414,"predicted_n":63,"predicted_ms":12072.32,"predicted_per_token_ms":194.71483870967742,"predicted_per_second":5.13571542172507}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9504a2fe3451ba8da4b9d1d7b7475b09c679576cbd777d213a87abcf7d77196b
  repeat: 0
version: 1
