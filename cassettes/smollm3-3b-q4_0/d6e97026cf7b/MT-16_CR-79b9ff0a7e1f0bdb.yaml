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
        answer is 2. He is the school''s only pupil."}}],"created":1798209448,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":171,"total_tokens":186,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-PBSGJagSaIkCZ9RtwMgWmQyX2dbSgLEf","timings":{"cache_n":84,"prompt_n":87,"prompt_ms":4417.757,"prompt_per_token_ms":50.77881609195402,"prompt_per_second":19.693251575403536,"predicted_n":15,"predicted_ms":2039.913,"predicted_per_token_ms":145.70807142857143,"predicted_per_second":6.863037786415401}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 79b9ff0a7e1f0bdba626dcf64deaaac5445b5f90b41627fd8ebdf13824fd662c
  repeat: 0
version: 1
