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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nLet''s
        analyze the situation step by step. The red candle burns for ten minutes when
        the blue candle burns for twenty minutes. This means that the blue candle
        burns twice as fast as the red candle. \n\nIf the blue candle burns twice
        as fast as the red candle, then when the red candle burns for an hour (60
        minutes), the blue candle would have burned for half the time, since it burns
        twice as fast. \n\nSo, the blue candle would have burned for 60 / 2 = 30 minutes.\n\nThe
        answer is 2 = Half an hour."}}],"created":1798209467,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":116,"prompt_tokens":176,"total_tokens":292,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-QaLgs5fsNebsu6xvd6zeiOySBL8yYgVZ","timings":{"cache_n":84,"prompt_n":92,"prompt_ms":5207.614,"prompt_per_token_ms":56.604499999999994,"prompt_per_second":17.66643994735401,"predicted_n":116,"predicted_ms":14383.076,"predicted_per_token_ms":125.07022608695651,"predicted_per_second":7.995508054049079}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: eb4a30517eae183d21f7267f63510e28f457e001a40f58da08f0f4c80e52708e
  repeat: 0
version: 1
