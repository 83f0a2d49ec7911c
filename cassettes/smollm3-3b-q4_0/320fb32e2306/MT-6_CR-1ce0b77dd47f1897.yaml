interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Yusuf
      kept his back to the finish from the first second of the race to the last, and
      so did everyone that he beat. None of them found this odd. Why?\nChoices: 0
      = Yusuf looked over his shoulder because he was being chased.; 1 = They had
      all set off in the wrong direction by mistake.; 2 = It was a race between rowing
      boats.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because Yusuf did not look over his shoulder. Choice 1 fails, because
        the race was not a mistake. Choice 2 fails, because the race was not between
        rowing boats. If everyone Yusuf beat kept their backs to the finish, they
        must have been racing in the opposite direction. Choice 1 fits, which rules
        out choice 3. The answer is 1"}}],"created":1798274103,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":83,"prompt_tokens":1385,"total_tokens":1468,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-pi6a4JgdHjjN4Gt3GcyhHjM6P0SsWWuX","timings":{"cache_n":1287,"prompt_n":98,"prompt_ms":74425.501,"prompt_per_token_ms":759.4438877551021,"prompt_per_second":1.3167529769131148,"predicted_n":83,"predicted_ms":139055.912,"predicted_per_token_ms":1695.8038048780488,"predicted_per_second":0.5896908575882771}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1ce0b77dd47f18976c04c5a1995526cd0ab4d1aa9921b3c33f738e352825788a
  repeat: 0
version: 1
