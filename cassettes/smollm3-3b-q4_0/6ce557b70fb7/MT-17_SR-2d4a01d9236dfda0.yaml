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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the blue candle has been alight for twenty minutes plus the
        time it took the red candle to reach an hour. The red candle was alight for
        ten minutes, so it took 50 more minutes to reach an hour. Therefore, the blue
        candle has been alight for 20 + 50 = 70 minutes. No choice says that. The
        answer is 3"}}],"created":1798220288,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":82,"prompt_tokens":1381,"total_tokens":1463,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-zfKGE41A39w8Gwg2zqZM2YUZTv47tyBm","timings":{"cache_n":1294,"prompt_n":87,"prompt_ms":6113.225,"prompt_per_token_ms":70.26695402298851,"prompt_per_second":14.231440851596334,"predicted_n":82,"predicted_ms":14315.09,"predicted_per_token_ms":176.7295061728395,"predicted_per_second":5.658364704657813}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2d4a01d9236dfda07fbdcf61fce43cc6e21c58e816f7cec19324eb2b64901b74
  repeat: 0
version: 1
