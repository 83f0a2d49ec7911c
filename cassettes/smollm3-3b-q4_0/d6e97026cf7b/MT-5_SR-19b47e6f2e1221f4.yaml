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
        answer is 2. The bridge crosses into another time zone."}}],"created":1798208877,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":187,"total_tokens":202,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-7Y3l0gNvcNqq201pN7O0Y1EbIrJV1xP0","timings":{"cache_n":84,"prompt_n":103,"prompt_ms":5024.727,"prompt_per_token_ms":48.7837572815534,"prompt_per_second":20.4986260945122,"predicted_n":15,"predicted_ms":1704.815,"predicted_per_token_ms":121.77250000000001,"predicted_per_second":8.212034736906936}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 19b47e6f2e1221f43fb5f75fe67ae0b127520cedc7c69234568897a9e0680478
  repeat: 0
version: 1
