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
        0 fails, because the blue candle has been alight for longer than the red one.
        Choice 1 fails, because the red candle has only been alight for ten minutes,
        so it cannot reach a full hour. Choice 2 fails, because the blue candle has
        been alight for more than half an hour. The blue candle has been alight for
        20 + 50 = 70 minutes, which is 1 hour and 10 minutes. No choice says that.
        The answer is 3"}}],"created":1798210888,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":105,"prompt_tokens":1354,"total_tokens":1459,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-XJZJNhry1IE09ujdEYf1CqTKKmhGbMEZ","timings":{"cache_n":1267,"prompt_n":87,"prompt_ms":5906.127,"prompt_per_token_ms":67.88651724137931,"prompt_per_second":14.730465497948146,"predicted_n":105,"predicted_ms":19906.201,"predicted_per_token_ms":191.40577884615385,"predicted_per_second":5.224502656232598}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 228a3d7b0cf3dbed087ec69bf3e626909c5243f15aff6d83ab5a28faa5c42c44
  repeat: 0
version: 1
