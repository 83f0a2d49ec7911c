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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        red candle burns for 10 minutes when the blue candle has burnt for 20 minutes.
        This means the blue candle burns twice as long as the red candle. If the red
        candle has burnt for an hour (60 minutes), the blue candle would have burnt
        for 60 * 2 = 120 minutes. The answer is 3"}}],"created":1798211887,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":69,"prompt_tokens":1038,"total_tokens":1107,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-yEdyP1CgQgrMEUMQaGm0cQPCYpQ3zi4m","timings":{"cache_n":946,"prompt_n":92,"prompt_ms":6366.161,"prompt_per_token_ms":69.19740217391305,"prompt_per_second":14.451409570068993,"predicted_n":69,"predicted_ms":13345.997,"predicted_per_token_ms":196.26466176470586,"predicted_per_second":5.095160743704648}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 23627f3efe792319919fd9e2a95a6771f642bb2647181ce1be2f2151a0ea1535
  repeat: 0
version: 1
