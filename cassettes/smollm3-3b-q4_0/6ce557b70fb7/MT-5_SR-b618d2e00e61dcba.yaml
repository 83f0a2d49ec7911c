interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: The
      town clock says twelve when Helmi sets off from her shop. After a twenty-minute
      walk across a bridge, the cafe''s clock says twenty past eleven on the same
      day. Neither clock is wrong. What explains it?\nChoices: 0 = The clock at the
      cafe is running an hour slow.; 1 = She took a short cut and saved an hour.;
      2 = The bridge crosses into another time zone.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the clock at the cafe is not slow. Choice 1 fails, because
        the town clock says twelve, and Helmi has been walking for twenty minutes.
        The town clock is correct, so the cafe clock must be correct too. The only
        way this works is if the bridge crosses into a different time zone. Choice
        2 fits, which rules out choice 3. The answer is 2"}}],"created":1798219353,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":86,"prompt_tokens":1397,"total_tokens":1483,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-r9E9aNZDd0hSnadT2NVCW7jfmAKUnlKE","timings":{"cache_n":1294,"prompt_n":103,"prompt_ms":10118.092,"prompt_per_token_ms":98.23390291262136,"prompt_per_second":10.179784884343807,"predicted_n":86,"predicted_ms":22091.581,"predicted_per_token_ms":259.90095294117646,"predicted_per_second":3.8476195977100964}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b618d2e00e61dcbad65d9babd64847ca0e4a18cc99a2c059320faa83627a8ec1
  repeat: 0
version: 1
