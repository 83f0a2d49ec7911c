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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nJonna
        starts with a pie of 800 grams. She halves each piece, so each piece becomes
        400 grams. Since there are four pieces, halving each results in 4 * 400 grams
        = 1,600 grams. The answer is 2"}}],"created":1798212102,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":54,"prompt_tokens":1025,"total_tokens":1079,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-ElPi6vZTQn0mhraKleC2rbLLCDKIfFZ6","timings":{"cache_n":946,"prompt_n":79,"prompt_ms":5031.793,"prompt_per_token_ms":63.69358227848101,"prompt_per_second":15.700168905994344,"predicted_n":54,"predicted_ms":9561.048,"predicted_per_token_ms":180.39713207547172,"predicted_per_second":5.543325376046642}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6c5311f8907ecf04108b94e7ac95549a0d9a28512b65f246ea70899c9d2f8328
  repeat: 0
version: 1
