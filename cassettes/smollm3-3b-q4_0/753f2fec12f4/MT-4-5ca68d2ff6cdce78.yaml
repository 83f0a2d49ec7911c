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
        because the films have been released. A mask or make-up is not needed if the
        audience sees the actor''s face. Choice 2 fails, because the films have been
        released. The answer is 3."}}],"created":1798209995,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":1362,"total_tokens":1425,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-dsxIIXuABI08J0sALtREafMjSelXO1r4","timings":{"cache_n":1267,"prompt_n":95,"prompt_ms":6012.377,"prompt_per_token_ms":63.28817894736842,"prompt_per_second":15.800739042145892,"predicted_n":63,"predicted_ms":11346.074,"predicted_per_token_ms":183.0011935483871,"predicted_per_second":5.464445234536633}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5ca68d2ff6cdce786cf74041c370e8cdbffa66a058539eb337cb25af69f59d4a
  repeat: 0
version: 1
