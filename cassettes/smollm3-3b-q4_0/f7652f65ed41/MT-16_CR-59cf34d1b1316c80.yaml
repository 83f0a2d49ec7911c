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
        0 fails, because the school has other pupils. Choice 1 fits, because he could
        be the oldest in years but the youngest in looks. Choice 2 fails, because
        there must be other pupils. Choice 3 is ruled out. The answer is 1"}}],"created":1798275463,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":56,"prompt_tokens":1330,"total_tokens":1386,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-lEkhiX3jLUyBey6ZEhAVhqaiXHnFJmtD","timings":{"cache_n":1243,"prompt_n":87,"prompt_ms":5557.623,"prompt_per_token_ms":63.88072413793103,"prompt_per_second":15.654174455518126,"predicted_n":56,"predicted_ms":30803.947,"predicted_per_token_ms":560.0717636363636,"predicted_per_second":1.785485476909826}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 59cf34d1b1316c800f3df7ca81cae150b64e5254571e93e0d149e4fbabc8c411
  repeat: 0
version: 1
