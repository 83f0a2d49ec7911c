interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Dario
      has played the lead in nine hit films, and millions of people can quote his
      lines. He has never worn a mask or make-up, yet no audience has ever seen his
      face. Why?\nChoices: 0 = He records the voices of characters in cartoons.; 1
      = His films were never released.; 2 = He always acts behind a rubber monster''s
      head.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0. Dario has played the lead in nine hit films, and millions of
        people can quote his lines. He has never worn a mask or make-up, yet no audience
        has ever seen his face. This is because he is a voice actor, and his films
        are animated, so his face is not visible."}}],"created":1798216980,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":1059,"total_tokens":1127,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-9vXkZ6o07cJICNiQlFn2Z2mRiu7ZbEaX","timings":{"cache_n":964,"prompt_n":95,"prompt_ms":6399.294,"prompt_per_token_ms":67.36098947368421,"prompt_per_second":14.845387631823137,"predicted_n":68,"predicted_ms":11388.669,"predicted_per_token_ms":169.98013432835822,"predicted_per_second":5.883040414994939}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: be5dbc71172ac88b4329cc9bab7c462576223ccb8242240269489d648106cbef
  repeat: 0
version: 1
