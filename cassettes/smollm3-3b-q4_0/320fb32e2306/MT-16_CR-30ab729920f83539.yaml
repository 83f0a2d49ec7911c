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
        0 fails, because the school has other pupils. Choice 1 fits, because the school
        counts years, not looks. Choice 2 fails, because there must be other pupils.
        The answer is 1"}}],"created":1798274468,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":1374,"total_tokens":1418,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-VQqUAXM5w0RJbEC7NU4pabUFTZYbZ2jQ","timings":{"cache_n":1287,"prompt_n":87,"prompt_ms":3654.652,"prompt_per_token_ms":42.00749425287356,"prompt_per_second":23.805276124785614,"predicted_n":44,"predicted_ms":17472.157,"predicted_per_token_ms":406.3292325581395,"predicted_per_second":2.4610584714869495}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 30ab729920f835399f15c6ededad97970ac7e0b95c2115aed461f8011c90a797
  repeat: 0
version: 1
