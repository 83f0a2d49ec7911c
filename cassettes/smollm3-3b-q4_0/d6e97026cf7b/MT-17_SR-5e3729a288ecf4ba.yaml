interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A blue
      candle has been alight for twenty minutes at the moment when a red one has been
      alight for ten. Neither goes out. Once the red one reaches a full hour, how
      long has the blue one been alight?\nChoices: 0 = Two hours.; 1 = Eighty minutes.;
      2 = Half an hour.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        blue candle has been alight for twenty minutes when the red one has been alight
        for ten minutes. Since neither candle goes out, we can assume they burn at
        a constant rate. When the red candle reaches a full hour, it has been alight
        for 60 minutes. \n\nSince the red candle burns for 60 minutes and the blue
        candle burns for 20 minutes initially, we can calculate the remaining time
        for the blue candle to burn for the full hour. The blue candle has already
        burned for 20 minutes, so it has 40 minutes left to burn for the full hour.
        \n\nHowever, the red candle has been burning for 50 minutes (60 - 10 = 50
        minutes) when the blue candle reaches the full hour. Since the blue candle
        burns at the same rate as the red candle, the time elapsed when the blue candle
        reaches the full hour is 50 minutes (the time the red candle has been burning)
        plus the initial 20 minutes the blue candle was alight. \n\nSo, the blue candle
        has been alight for 50 + 20 = 70 minutes. \n\nThe answer is 70."}}],"created":1798209503,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":233,"prompt_tokens":171,"total_tokens":404,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-BVbb7mEhMzJy46nhwixZT8hffklGU69F","timings":{"cache_n":85,"prompt_n":86,"prompt_ms":4073.8,"prompt_per_token_ms":47.36976744186047,"prompt_per_second":21.11051107074476,"predicted_n":233,"predicted_ms":32061.959,"predicted_per_token_ms":138.19809913793102,"predicted_per_second":7.235989541375186}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5e3729a288ecf4ba640f5f2050ce1bd88a7d1fd8eae331557bb0a50238d51494
  repeat: 0
version: 1
