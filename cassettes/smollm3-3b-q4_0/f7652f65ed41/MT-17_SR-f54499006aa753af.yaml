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
        0 fails, because the blue candle has been alight for twenty minutes already.
        The red candle has been alight for ten minutes, so it needs to burn for an
        additional 50 minutes to reach an hour. Since both candles burn at the same
        rate, the blue candle will also have been alight for 50 minutes when the red
        one reaches an hour. The answer is 1"}}],"created":1798275496,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":81,"prompt_tokens":1330,"total_tokens":1411,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-0EFNHX8669qa8YVa3IMGowPqMbfkMIEo","timings":{"cache_n":1243,"prompt_n":87,"prompt_ms":4707.884,"prompt_per_token_ms":54.1136091954023,"prompt_per_second":18.479639685259873,"predicted_n":81,"predicted_ms":41505.873,"predicted_per_token_ms":518.8234125,"predicted_per_second":1.9274380760525143}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f54499006aa753af2afe2b52b7b5dc299bac44ce15dd0f3a3f0f2ef320f14888
  repeat: 0
version: 1
