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
        20 + (1/2 hour - 10 minutes) = 20 + 40 minutes = 60 minutes + 20 minutes =
        80 minutes. No choice says that. The answer is 3"}}],"created":1798274528,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":118,"prompt_tokens":1374,"total_tokens":1492,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-LOdnVrMjwIuOBTNVgOODBdUp56uTX1E8","timings":{"cache_n":1287,"prompt_n":87,"prompt_ms":3580.85,"prompt_per_token_ms":41.15919540229885,"prompt_per_second":24.29590739628859,"predicted_n":118,"predicted_ms":56403.666,"predicted_per_token_ms":482.08261538461534,"predicted_per_second":2.0743332534449093}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 619660891c95365162e837ea027e3b7ae20af95489d86138e96b1a7298f5cc7f
  repeat: 0
version: 1
