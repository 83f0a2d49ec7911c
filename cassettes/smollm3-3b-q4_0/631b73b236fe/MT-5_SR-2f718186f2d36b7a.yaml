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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2\n\nExplanation: The town clock says twelve when Helmi sets off
        from her shop. After a twenty-minute walk across a bridge, the cafe''s clock
        says twenty past eleven on the same day. This indicates that Helmi took a
        shorter path, which saved her an hour of travel time. Therefore, the bridge
        crosses into another time zone, causing the clocks to differ."}}],"created":1798213493,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":80,"prompt_tokens":908,"total_tokens":988,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-WXldtvuTdncUB1phfvhLVBkNMqcDb0Kt","timings":{"cache_n":805,"prompt_n":103,"prompt_ms":6881.435,"prompt_per_token_ms":66.81004854368932,"prompt_per_second":14.967808313236992,"predicted_n":80,"predicted_ms":14373.191,"predicted_per_token_ms":181.93912658227848,"predicted_per_second":5.496343852941215}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2f718186f2d36b7ac4211618ecd4f1f080955a7e69445bce44d0266b96b9b4d0
  repeat: 0
version: 1
