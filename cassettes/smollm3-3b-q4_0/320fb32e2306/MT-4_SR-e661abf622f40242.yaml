interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Nine
      hugely popular films have had Dario in the main part, and his lines are known
      to millions. No viewer has seen what he looks like, although he uses neither
      masks nor make-up. How come?\nChoices: 0 = He always acts behind a rubber monster''s
      head.; 1 = He records the voices of characters in cartoons.; 2 = His films were
      never released.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the films are released and viewers can see the actors. Choice
        1 fits, because voice actors are not seen. The films are popular, but the
        actors are not. The answer is 1"}}],"created":1798241638,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":46,"prompt_tokens":1383,"total_tokens":1429,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-EfgLKMJesLkIRN2PMryqAxXhRaTNCrmD","timings":{"cache_n":1287,"prompt_n":96,"prompt_ms":17934.519,"prompt_per_token_ms":186.81790625,"prompt_per_second":5.352805949242352,"predicted_n":46,"predicted_ms":81474.026,"predicted_per_token_ms":1810.5339111111111,"predicted_per_second":0.5523232643493032}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e661abf622f40242ff7727046798c23365216c169969918c20ef111ed789b0e3
  repeat: 0
version: 1
