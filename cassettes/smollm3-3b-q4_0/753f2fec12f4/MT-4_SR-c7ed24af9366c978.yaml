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
        1 fails, because the films are not cartoons. Choice 2 fails, because the films
        have been released. The answer is 3"}}],"created":1798210010,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":47,"prompt_tokens":1363,"total_tokens":1410,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-iHJaedKK7iwQDcKA4KDoYsu4rmr9wnJU","timings":{"cache_n":1267,"prompt_n":96,"prompt_ms":6034.084,"prompt_per_token_ms":62.855041666666665,"prompt_per_second":15.909622736441854,"predicted_n":47,"predicted_ms":8173.896,"predicted_per_token_ms":177.6933913043478,"predicted_per_second":5.627671308761452}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c7ed24af9366c978809e5729b5b95bdc05bf0b17671f5a144d628be869c12998
  repeat: 0
version: 1
