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
        0 fails, because the films are released. Choice 1 fits, because the voice
        actors are known, not the actors themselves. Choice 2 fails, because the films
        have been released. Choice 3 fails, because one of the above choices fits.
        The answer is 1"}}],"created":1798219259,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":59,"prompt_tokens":1390,"total_tokens":1449,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-0PDZd8L9W6EafZDk9si3Ju80D7ngsX9m","timings":{"cache_n":1294,"prompt_n":96,"prompt_ms":7451.645,"prompt_per_token_ms":77.62130208333333,"prompt_per_second":12.883061391142492,"predicted_n":59,"predicted_ms":15362.6,"predicted_per_token_ms":264.8724137931035,"predicted_per_second":3.7754026011222055}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e2b991343473ffdcc721f7473b5edcf3ae4b00e00a7effdd1aa79d3da19e4aba
  repeat: 0
version: 1
