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
        0 fails, because the blue candle burns twice as long as the red candle. Choice
        1 fails, because the blue candle cannot burn for two hours when the red candle
        has only burned for an hour. Choice 2 fails, because the blue candle cannot
        burn for half an hour when the red candle has burned for an hour. The blue
        candle burns twice as long as the red candle, so when the red candle has burned
        for an hour, the blue candle has burned for two hours. The answer is 1"}}],"created":1798210863,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":106,"prompt_tokens":1359,"total_tokens":1465,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-eibgGBCR9JrZOVpzUUkbSNwhhffxfpj8","timings":{"cache_n":1267,"prompt_n":92,"prompt_ms":6605.495,"prompt_per_token_ms":71.79885869565217,"prompt_per_second":13.92779799242903,"predicted_n":106,"predicted_ms":19491.395,"predicted_per_token_ms":185.63233333333335,"predicted_per_second":5.386992567745921}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b37e2da3f40461cc1c3b78c9a54c858d932cbaf5c2c0404b833f20bbb0b6a22d
  repeat: 0
version: 1
