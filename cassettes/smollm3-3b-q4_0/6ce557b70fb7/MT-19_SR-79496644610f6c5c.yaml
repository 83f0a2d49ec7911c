interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Jonna
      has a pie in four pieces, 800 grams in all. She halves each piece, and nothing
      is dropped or eaten. How heavy is all of the pie afterwards?\nChoices: 0 = 100
      grams.; 1 = 400 grams.; 2 = 1,600 grams.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because halving each piece would not reduce the total weight. Choice
        1 fails, because halving each piece would not reduce the total weight to 400
        grams. Choice 2 fails, because halving each piece would not increase the total
        weight to 1,600 grams. The pie is simply divided into smaller pieces, so the
        total weight remains the same. The answer is 3"}}],"created":1798220414,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":84,"prompt_tokens":1373,"total_tokens":1457,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-Cftc70Mz15Yjc8xYzBWlmrnDBVMWbylh","timings":{"cache_n":1294,"prompt_n":79,"prompt_ms":5718.181,"prompt_per_token_ms":72.38203797468354,"prompt_per_second":13.815582262960897,"predicted_n":84,"predicted_ms":14263.716,"predicted_per_token_ms":171.852,"predicted_per_second":5.81896050089612}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 79496644610f6c5c76c5aac9addd862d88f3f62f242f0a7fed3bcce76ba0d77b
  repeat: 0
version: 1
