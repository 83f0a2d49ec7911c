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
        the town clock says twelve, not eleven. A twenty-minute walk cannot save an
        hour. A bridge crossing into another time zone would require a significant
        distance, not twenty minutes. The only explanation is that the town clock
        is not accurate. The answer is 3"}}],"created":1798210071,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":74,"prompt_tokens":1370,"total_tokens":1444,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-0zZsYT34cBUxRtF1aIcrDpEpb2JsGuzR","timings":{"cache_n":1267,"prompt_n":103,"prompt_ms":7106.227,"prompt_per_token_ms":68.99249514563107,"prompt_per_second":14.494330113575039,"predicted_n":74,"predicted_ms":15059.017,"predicted_per_token_ms":206.28790410958905,"predicted_per_second":4.8475939697790364}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b4fff8818bf5f122f7888b8cc6476bf47c4944513082e2b618ffc3168aadb684
  repeat: 0
version: 1
