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
        0 fails, because the blue candle burns for twice as long as the red candle.
        Choice 1 fails, because the blue candle cannot burn for two hours when the
        red candle has only burned for one hour. Choice 2 fails, because the blue
        candle cannot burn for half an hour when the red candle has burned for an
        hour. The blue candle burns for twice the time of the red candle. If the red
        candle has burned for an hour, the blue candle has burned for 2 hours. The
        answer is 1"}}],"created":1798274506,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":108,"prompt_tokens":1379,"total_tokens":1487,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-WCVbsmd5IZyzNPoUqVgsDJYNuPKRMBnE","timings":{"cache_n":1287,"prompt_n":92,"prompt_ms":4091.862,"prompt_per_token_ms":44.47676086956522,"prompt_per_second":22.48365169695361,"predicted_n":108,"predicted_ms":44207.152,"predicted_per_token_ms":413.1509532710281,"predicted_per_second":2.4204228311292253}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 14cc02cb3b09ad44972deab96e7175e65c4a85687818d8fdaef2998c6fbdc7d6
  repeat: 0
version: 1
