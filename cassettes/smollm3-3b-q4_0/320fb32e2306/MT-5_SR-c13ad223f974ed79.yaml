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
        the town clock says twelve, and Helmi has only walked for twenty minutes.
        An hour cannot pass in twenty minutes. Choice 2 fits, because the bridge could
        cross into another time zone. The answer is 2"}}],"created":1798241711,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":66,"prompt_tokens":1390,"total_tokens":1456,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-gMS3Zt6UTqzaRHJohJbbk5fEShMKcM0N","timings":{"cache_n":1287,"prompt_n":103,"prompt_ms":10384.166,"prompt_per_token_ms":100.81714563106796,"prompt_per_second":9.918947751798267,"predicted_n":66,"predicted_ms":121617.606,"predicted_per_token_ms":1871.0400923076922,"predicted_per_second":0.5344620909574556}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c13ad223f974ed79bebdee67083c35d3437582f5b6d95714a61c879b9cfa9b2d
  repeat: 0
version: 1
