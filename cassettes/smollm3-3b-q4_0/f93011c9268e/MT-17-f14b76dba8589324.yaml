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
        answer is 2\n\nExplanation: Since the red candle burns for 10 minutes when
        the blue candle has burnt for 20 minutes, the blue candle burns twice as fast
        as the red candle. Therefore, when the red candle has burnt for an hour (60
        minutes), the blue candle would have burnt for 60 / 2 = 30 minutes."}}],"created":1798216466,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":73,"prompt_tokens":880,"total_tokens":953,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-ggezYN1QFbbxSxbkpYqNhL5tB0jQfwWf","timings":{"cache_n":788,"prompt_n":92,"prompt_ms":6024.624,"prompt_per_token_ms":65.48504347826086,"prompt_per_second":15.270662534292597,"predicted_n":73,"predicted_ms":14415.709,"predicted_per_token_ms":200.21818055555556,"predicted_per_second":4.99455142997129}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f14b76dba8589324b27f382e9d90550cfb05a067e561d47d3966d35a7977fc7a
  repeat: 0
version: 1
