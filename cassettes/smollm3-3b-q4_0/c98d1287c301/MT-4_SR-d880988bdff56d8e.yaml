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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3. The question states that Dario''s lines are known to millions,
        implying that his films have been released. However, it also says that no
        viewer has seen what he looks like, which contradicts the idea of a film being
        released. Therefore, none of the provided choices can be correct."}}],"created":1798211284,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":65,"prompt_tokens":1042,"total_tokens":1107,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-sgLIe1GF0IBKhbh8BFuHP5YlJHJ1NAhN","timings":{"cache_n":946,"prompt_n":96,"prompt_ms":6503.63,"prompt_per_token_ms":67.74614583333333,"prompt_per_second":14.760987325539736,"predicted_n":65,"predicted_ms":13847.329,"predicted_per_token_ms":216.364515625,"predicted_per_second":4.621829957243018}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d880988bdff56d8ec0c6b3bddcfaa5dc721a70038899fa07c97b9fb17f127d71
  repeat: 0
version: 1
