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
        blue candle has been alight for 20 minutes when the red one has been alight
        for 10 minutes. When the red candle reaches an hour, it has been alight for
        60 minutes. Since the blue candle has been alight for 20 minutes more than
        the red candle, the blue candle has been alight for 60 + 20 = 80 minutes.
        The answer is 1"}}],"created":1798218592,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":84,"prompt_tokens":1051,"total_tokens":1135,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-8coNGm1ySIssvhW1w54eCUeQMWk8mu9z","timings":{"cache_n":964,"prompt_n":87,"prompt_ms":5393.063,"prompt_per_token_ms":61.98922988505747,"prompt_per_second":16.13183454374629,"predicted_n":84,"predicted_ms":15255.007,"predicted_per_token_ms":183.79526506024095,"predicted_per_second":5.440836572543034}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f38ccc36a37a968e5f9c74835abd403fbef2a3f010051ac07b2c81a16588eef8
  repeat: 0
version: 1
