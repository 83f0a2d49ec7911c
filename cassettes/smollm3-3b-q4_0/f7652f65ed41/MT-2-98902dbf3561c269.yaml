interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ravi
      leaves his desk, climbs three full flights of stairs without going down a single
      step, and walks straight out onto the pavement. The building stands on flat
      ground. How?\nChoices: 0 = His office is three floors underground.; 1 = The
      building is set into the side of a steep hill.; 2 = He comes back down by the
      fire escape.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, because Ravi climbed three full flights of stairs without going down
        a single step, which means he went up three floors. The building stands on
        flat ground, but Ravi''s path involved going up three floors. The answer is
        0"}}],"created":1798274922,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":53,"prompt_tokens":1336,"total_tokens":1389,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-tVDwlExYrUAfgn0LLPkEAt9QtAyQxuvJ","timings":{"cache_n":0,"prompt_n":1336,"prompt_ms":162478.314,"prompt_per_token_ms":121.61550449101797,"prompt_per_second":8.222635791260117,"predicted_n":53,"predicted_ms":19244.566,"predicted_per_token_ms":370.08780769230765,"predicted_per_second":2.7020614546464703}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 98902dbf3561c2691f9ce8e3803b06a69117a9204321bd8c2f630af846cfcee8
  repeat: 0
version: 1
