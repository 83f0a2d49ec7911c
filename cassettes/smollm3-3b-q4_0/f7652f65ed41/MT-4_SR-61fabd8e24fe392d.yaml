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
        1 fails, because the films are real and not cartoons. Choice 2 fails, because
        the films have been released. A rubber monster''s head would be visible, so
        choice 0 fails. The answer is 3"}}],"created":1798275006,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":47,"prompt_tokens":1339,"total_tokens":1386,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-HkPC60JrsFksOoZ8Nzg6QsIvs5Zm2BF4","timings":{"cache_n":1243,"prompt_n":96,"prompt_ms":4194.97,"prompt_per_token_ms":43.69760416666667,"prompt_per_second":22.88454982991535,"predicted_n":47,"predicted_ms":26927.746,"predicted_per_token_ms":585.3857826086956,"predicted_per_second":1.7082751746098614}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 61fabd8e24fe392de89c34bdbcd1f7d73bec9eb6fb12621166cabc814c5a7546
  repeat: 0
version: 1
