interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Kasper
      rides his unicycle to work every day, always leaning a little backwards. Which
      of its tyres will wear out before the other?\nChoices: 0 = The back one, because
      it carries more weight.; 1 = The front one, because it does the steering.; 2
      = The two will wear out together.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the unicycle''s weight is distributed evenly between the
        two wheels. Choice 1 fails, because steering does not affect the wear of the
        tyres. Choice 2 fits, because the tyres wear out together as they are both
        in contact with the ground. The answer is 2"}}],"created":1798210920,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":62,"prompt_tokens":1351,"total_tokens":1413,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-kNIxqTq14C3kFhsm3cxk8HLidxHL3due","timings":{"cache_n":1267,"prompt_n":84,"prompt_ms":5452.043,"prompt_per_token_ms":64.9052738095238,"prompt_per_second":15.407068506246192,"predicted_n":62,"predicted_ms":9796.489,"predicted_per_token_ms":160.59818032786885,"predicted_per_second":6.22672061388524}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d76055a0585a7b0c262182470278b39d5376ed5bff890a8214cd4b4fdbfc1af4
  repeat: 0
version: 1
