interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: From
      his desk Ravi goes up three whole storeys, never down, and steps directly into
      the street. The land all around is level. How can that be?\nChoices: 0 = He
      comes back down by the fire escape.; 1 = His office is three floors underground.;
      2 = The building is set into the side of a steep hill.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        1 fails, because the problem states he goes up three whole storeys and never
        down. Choice 2 fails, because the problem states the land around is level.
        A steep hill would not be level. Choice 0 fails, because the problem states
        he goes up three whole storeys and never down, so he cannot come back down
        by the fire escape. None of the choices fit, which rules out choice 3. The
        answer is 3"}}],"created":1798218959,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":93,"prompt_tokens":1385,"total_tokens":1478,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-N1lq598wSrNxqiUXH5HmmOMHq0D6mjH3","timings":{"cache_n":1294,"prompt_n":91,"prompt_ms":8755.101,"prompt_per_token_ms":96.2099010989011,"prompt_per_second":10.393940629582685,"predicted_n":93,"predicted_ms":22575.223,"predicted_per_token_ms":245.3828586956522,"predicted_per_second":4.075264284211057}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ca66c372cb6f38b8aba0d70321193a9faaa65f43be4d66becc54c5d59875d5db
  repeat: 0
version: 1
