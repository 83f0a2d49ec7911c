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
        are animated, so his face is not visible."}}],"created":1798211264,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":1041,"total_tokens":1109,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-XZ6dqpdCUMh5gkxAGXQ2jmOUz5gDCxKd","timings":{"cache_n":946,"prompt_n":95,"prompt_ms":5985.276,"prompt_per_token_ms":63.00290526315789,"prompt_per_second":15.872283918068273,"predicted_n":68,"predicted_ms":11857.84,"predicted_per_token_ms":176.9826865671642,"predicted_per_second":5.6502702009809544}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bb9d618c25b82652c44572d5cb9b19c7d3cbbc4b285ebf93d788f2440fffde3f
  repeat: 0
version: 1
