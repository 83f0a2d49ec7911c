interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Helmi
      leaves her shop at noon by the town clock, walks over a bridge for twenty minutes,
      and reaches a cafe at twenty past eleven that same morning by the clock there.
      Both clocks are right. How?\nChoices: 0 = The clock at the cafe is running an
      hour slow.; 1 = The bridge crosses into another time zone.; 2 = She took a short
      cut and saved an hour.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the clocks are both right. Choice 1 fails, because there
        is no mention of a time zone. Choice 2 fails, because taking a shortcut cannot
        save an hour. The only remaining option is 3, which fits. The answer is 3"}}],"created":1798275040,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":58,"prompt_tokens":1344,"total_tokens":1402,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-XKyfngwZPnhB36hogwsOZ8i0lmA2GpiM","timings":{"cache_n":1243,"prompt_n":101,"prompt_ms":4996.586,"prompt_per_token_ms":49.471148514851485,"prompt_per_second":20.21380198399467,"predicted_n":58,"predicted_ms":37391.395,"predicted_per_token_ms":655.9893859649122,"predicted_per_second":1.5244149088312966}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1741fb33e86d069d0e600013d07bdf7255892d71a165ce9c16364d02fcc2b421
  repeat: 0
version: 1
