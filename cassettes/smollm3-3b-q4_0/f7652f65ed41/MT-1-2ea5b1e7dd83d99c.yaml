interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Pim
      has lost four teeth since the spring. He has had no accident, no fight and no
      decay, and his dentist says that all is just as it should be. Why?\nChoices:
      0 = He eats far too many sweets.; 1 = He is six, and they were his milk teeth.;
      2 = He plays ice hockey without a mouthguard.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        1 fails, because he has lost four teeth since the spring, not at a young age.
        Choice 2 fails, because playing ice hockey without a mouthguard would likely
        cause damage. A dentist would not say all is as it should be if teeth were
        lost due to hockey. Choice 0 fits, which rules out choice 3. The answer is
        0"}}],"created":1798274939,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":76,"prompt_tokens":1336,"total_tokens":1412,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ZWVQQn4m74D8nFDP9kb3f1yMvyAglkFA","timings":{"cache_n":0,"prompt_n":1336,"prompt_ms":79020.003,"prompt_per_token_ms":59.14670883233533,"prompt_per_second":16.907111481633326,"predicted_n":76,"predicted_ms":120483.973,"predicted_per_token_ms":1606.4529733333334,"predicted_per_second":0.6224894326816398}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2ea5b1e7dd83d99c63a5f25c42f44792af166386e42c88de6b1e4d2efd614039
  repeat: 0
version: 1
