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
        The answer is 1"}}],"created":1798210837,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":1354,"total_tokens":1398,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-v8TqKrs8HLn3tYzQ0rCyhnofGARll0qW","timings":{"cache_n":1267,"prompt_n":87,"prompt_ms":6396.964,"prompt_per_token_ms":73.52832183908046,"prompt_per_second":13.600201595631928,"predicted_n":44,"predicted_ms":8709.148,"predicted_per_token_ms":202.53832558139533,"predicted_per_second":4.937337153990264}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 002c814956303d2fa451fbc883e44c09bd6ba1bc43fa0648c9b901493f85f5c9
  repeat: 0
version: 1
