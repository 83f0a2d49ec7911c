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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because he has acted in films that were released. Choice 1 fails,
        because the films have been released. Choice 2 fails, because the films were
        not cartoons. The films were live-action, so the audience would have seen
        his face. The answer is 3"}}],"created":1798241659,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":60,"prompt_tokens":1382,"total_tokens":1442,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-A29jhBjKAkMB66oMXgBeT46owZgHmmCi","timings":{"cache_n":1287,"prompt_n":95,"prompt_ms":9809.419,"prompt_per_token_ms":103.25704210526315,"prompt_per_second":9.684569493871146,"predicted_n":60,"predicted_ms":122849.466,"predicted_per_token_ms":2082.194338983051,"predicted_per_second":0.48026256784868726}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2e4ae406668bf51569aac4872dce7e1199183216c508a9cdc021c1ca2aedaa8b
  repeat: 0
version: 1
