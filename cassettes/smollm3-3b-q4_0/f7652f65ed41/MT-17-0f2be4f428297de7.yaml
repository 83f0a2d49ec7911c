interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Two
      candles of the same kind burn at the same steady rate. When the red one has
      burnt for ten minutes, the blue one has burnt for twenty. Both stay lit. How
      long has the blue one burnt when the red one has burnt for an hour?\nChoices:
      0 = Eighty minutes.; 1 = Two hours.; 2 = Half an hour.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the blue candle would have burnt for 80 minutes if the red
        one had burnt for an hour. Choice 1 fails, because the blue candle would have
        burnt for 120 minutes if the red one had burnt for an hour. Choice 2 fails,
        because the blue candle would have burnt for 60 minutes if the red one had
        burnt for an hour. The blue candle burns twice as long as the red candle,
        so when the red candle has burnt for an hour, the blue candle has burnt for
        2 hours. The answer is 1"}}],"created":1798275515,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":117,"prompt_tokens":1335,"total_tokens":1452,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-qxf0GA8qO81XmV4PviA19E3Kh7lQopgV","timings":{"cache_n":1243,"prompt_n":92,"prompt_ms":5172.44,"prompt_per_token_ms":56.22217391304348,"prompt_per_second":17.78657654801216,"predicted_n":117,"predicted_ms":67843.832,"predicted_per_token_ms":584.8606206896551,"predicted_per_second":1.7098090803597297}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0f2be4f428297de74798aa8964ff07569dfc3004f5e99ab5fc79c5a23c1edfc9
  repeat: 0
version: 1
