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
        a twenty-minute walk cannot save an hour. A bridge cannot cross into another
        time zone. The only explanation is that the town clock is not accurate. The
        answer is 3"}}],"created":1798275050,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":1346,"total_tokens":1403,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-X0YtzbEEh7RTnsa5Fvdjzn5RwCLHpjGP","timings":{"cache_n":1243,"prompt_n":103,"prompt_ms":5015.703,"prompt_per_token_ms":48.696145631067964,"prompt_per_second":20.535506189262,"predicted_n":57,"predicted_ms":37501.219,"predicted_per_token_ms":669.664625,"predicted_per_second":1.493284791622374}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c6666b7f00653ab5ff18e76216b1f60adc742c54ea1afdde1e121090e89cbee1
  repeat: 0
version: 1
