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
        which implies that his character is visible to the audience. However, the
        fact that no viewer has seen what he looks like contradicts this. The only
        way this can be true is if the films were never released, so the audience
        never saw Dario''s character."}}],"created":1798216997,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":73,"prompt_tokens":1060,"total_tokens":1133,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-SB56nXxSPr8oDYQXml7SUkTvOQDj9eN8","timings":{"cache_n":964,"prompt_n":96,"prompt_ms":5318.202,"prompt_per_token_ms":55.397937500000005,"prompt_per_second":18.051213549240888,"predicted_n":73,"predicted_ms":11231.631,"predicted_per_token_ms":155.99487499999998,"predicted_per_second":6.410467010534801}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bc1460cfd246f8efaa5e7cb0b26e91fcd3e61d1c99d8ee0165d1d9cf328da19f
  repeat: 0
version: 1
