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
        0 fails, because the blue candle would have burnt for twice the time of the
        red candle. Choice 1 fails, because the blue candle would have burnt for the
        same amount of time as the red candle. Choice 2 fails, because the blue candle
        would have burnt for half the time of the red candle. The blue candle burns
        twice as long as the red candle for every minute. If the red candle has burnt
        for an hour (60 minutes), the blue candle has burnt for 60 * 2 = 120 minutes.
        No choice says that. The answer is 3"}}],"created":1798220267,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":120,"prompt_tokens":1386,"total_tokens":1506,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-pgGqMUii0RBsqFz5Cg3SB1t5SMLPhmy7","timings":{"cache_n":1294,"prompt_n":92,"prompt_ms":6755.528,"prompt_per_token_ms":73.42965217391304,"prompt_per_second":13.618476601680875,"predicted_n":120,"predicted_ms":24705.533,"predicted_per_token_ms":207.60952100840336,"predicted_per_second":4.816734777590105}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9270c04403a7fce7dc945f4d618de6fec58bea847ea28343a11069fd8ed9d28d
  repeat: 0
version: 1
