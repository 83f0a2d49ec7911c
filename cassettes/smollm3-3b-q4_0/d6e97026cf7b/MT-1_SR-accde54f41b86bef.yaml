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
        answer is 2. He is six, and they were his milk teeth."}}],"created":1798208737,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":176,"total_tokens":194,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-OpBICkz2opTylUdUIzcyxOhTsN1N0b74","timings":{"cache_n":84,"prompt_n":92,"prompt_ms":4302.024,"prompt_per_token_ms":46.761130434782615,"prompt_per_second":21.385282834312406,"predicted_n":18,"predicted_ms":1923.611,"predicted_per_token_ms":113.15358823529412,"predicted_per_second":8.837545636825741}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: accde54f41b86bef4c28462cffa0b27c38e91faa94187f0cc880e70c9b3d61df
  repeat: 0
version: 1
