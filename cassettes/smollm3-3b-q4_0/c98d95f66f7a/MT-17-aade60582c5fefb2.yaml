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
        for 60 * 2 = 120 minutes. The answer is 2"}}],"created":1798218571,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":69,"prompt_tokens":1056,"total_tokens":1125,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-9lVucwUDnYZdg5SmMZeJSSWALCOFsyYN","timings":{"cache_n":964,"prompt_n":92,"prompt_ms":5696.038,"prompt_per_token_ms":61.91345652173913,"prompt_per_second":16.151577640458157,"predicted_n":69,"predicted_ms":10354.424,"predicted_per_token_ms":152.27094117647061,"predicted_per_second":6.567241210133948}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: aade60582c5fefb29ad06d96ef2d6287b28843fa2aafe64a07b4885d506e021a
  repeat: 0
version: 1
