interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Four
      of Pim''s teeth have come out since spring, with no decay, fight or accident
      to blame. According to the dentist, nothing could be more normal. How come?\nChoices:
      0 = He eats far too many sweets.; 1 = He plays ice hockey without a mouthguard.;
      2 = He is six, and they were his milk teeth.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2"}}],"created":1798213256,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":897,"total_tokens":903,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-Nm1dWCqCleLrSYUreJUlXhrhTRyyycji","timings":{"cache_n":805,"prompt_n":92,"prompt_ms":5739.073,"prompt_per_token_ms":62.38122826086957,"prompt_per_second":16.0304634563805,"predicted_n":6,"predicted_ms":1014.082,"predicted_per_token_ms":202.8164,"predicted_per_second":4.930567745014703}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: aff44b4f5a7abb298e9ca473bf23f9240928faad9fd5e7ac77632db4026be6fe
  repeat: 0
version: 1
