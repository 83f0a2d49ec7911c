interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Greta
      thinks that the church is too close to the station, so she picks it up with
      one hand and puts it down beside the school. She is no stronger than you are.
      How?\nChoices: 0 = She has trained for years as a weightlifter.; 1 = She is
      laying out the buildings of a model village.; 2 = She hires a crew with a crane
      to do the lifting.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she is not stronger than you are. Choice 1 fails, because
        she is not building a model village. Choice 2 fails, because she is not hiring
        a crew. The church is not heavy enough to lift with one hand, so the answer
        must be 3. The answer is 3"}}],"created":1798219529,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":67,"prompt_tokens":1396,"total_tokens":1463,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-pQbHk7tH3GT7dXaJqhIwmWXIXVYkjXxC","timings":{"cache_n":1294,"prompt_n":102,"prompt_ms":6382.358,"prompt_per_token_ms":62.57213725490196,"prompt_per_second":15.981554152869519,"predicted_n":67,"predicted_ms":11439.301,"predicted_per_token_ms":173.32274242424242,"predicted_per_second":5.7695832988396765}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0bfb7a31b447717195932bdabd67865cde3db35265bb2b4ddafdbcaf49ff7f23
  repeat: 0
version: 1
