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
        she is not building a model village. A church cannot be picked up and moved
        by hand, regardless of strength. Choice 2 fits, which rules out choice 3.
        The answer is 2"}}],"created":1798275135,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":61,"prompt_tokens":1345,"total_tokens":1406,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-WAhrEV2zP66RRenBk2hTL811EqW5xQ7K","timings":{"cache_n":1243,"prompt_n":102,"prompt_ms":5643.508,"prompt_per_token_ms":55.32850980392157,"prompt_per_second":18.073864695504994,"predicted_n":61,"predicted_ms":34672.177,"predicted_per_token_ms":577.8696166666667,"predicted_per_second":1.7304941653937678}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7b3a2985f7465a2a20a18837dc775254658ffc205fe9cc66681786cc0114eb5e
  repeat: 0
version: 1
