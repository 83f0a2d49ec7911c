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
        0 fails, because she is not stronger than you are. Choice 2 fails, because
        she does not have a crew. A church is too heavy to move by hand. Choice 1
        fails, because she is not a weightlifter. The answer is 3"}}],"created":1798274147,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":1389,"total_tokens":1446,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-X15JMBG1q4jhvslBqRpFv6diPQ6EMJcm","timings":{"cache_n":1287,"prompt_n":102,"prompt_ms":5939.019,"prompt_per_token_ms":58.22567647058824,"prompt_per_second":17.174553575262177,"predicted_n":57,"predicted_ms":31859.584,"predicted_per_token_ms":568.9211428571429,"predicted_per_second":1.7577128439592935}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6aa3ecb65efc606970c6504c7a127093ea3afa693e365619fd8f0403ffd2c756
  repeat: 0
version: 1
