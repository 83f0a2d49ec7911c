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
        answer is 3\n\nExplanation: The problem states that when the red candle has
        burnt for 10 minutes, the blue candle has burnt for 20 minutes. This indicates
        that the blue candle burns twice as fast as the red candle. If the red candle
        burns for an hour (60 minutes), the blue candle would burn for 60 / 2 = 30
        minutes. Therefore, the blue candle has burnt for half an hour when the red
        candle has burnt for an hour."}}],"created":1798214660,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":98,"prompt_tokens":897,"total_tokens":995,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-cf7qj9gTRI8Fs7b1Dyc8p94T7eQjACDS","timings":{"cache_n":805,"prompt_n":92,"prompt_ms":8268.062,"prompt_per_token_ms":89.87023913043478,"prompt_per_second":11.127154102134211,"predicted_n":98,"predicted_ms":25408.282,"predicted_per_token_ms":261.94105154639175,"predicted_per_second":3.8176528424865563}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d9376eaececf46676f02345a9fe4c69974dff89e2c6e0398152d12c958da7beb
  repeat: 0
version: 1
