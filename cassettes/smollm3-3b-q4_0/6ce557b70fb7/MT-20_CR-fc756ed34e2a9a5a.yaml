interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Tariq
      pulls hard on the oar handle for five thousand metres each evening. He is never
      near any water, and his seat ends up in the same room that it started in. How?\nChoices:
      0 = He rows against a current that holds him still.; 1 = He uses a rowing machine.;
      2 = His boat is moored tightly to the jetty.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the oar handle is not attached to a boat that is being pulled
        by water. Choice 1 fits, because rowing machines are used indoors. Choice
        2 fails, because the boat would not stay in the same room if it were moored
        to a jetty. The answer is 1"}}],"created":1798220517,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":67,"prompt_tokens":1391,"total_tokens":1458,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-qvK1BOKCfRWK3hklnwsH8Ur0rdv7HJ5u","timings":{"cache_n":1294,"prompt_n":97,"prompt_ms":6081.033,"prompt_per_token_ms":62.69106185567011,"prompt_per_second":15.951237232226827,"predicted_n":67,"predicted_ms":11726.554,"predicted_per_token_ms":177.6750606060606,"predicted_per_second":5.628251914415777}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: fc756ed34e2a9a5a5cfc0efdcbe4ca8b9369f241f15c4dda7b0d1e50ef73be54
  repeat: 0
version: 1
