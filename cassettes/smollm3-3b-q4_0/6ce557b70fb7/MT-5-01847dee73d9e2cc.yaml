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
        0 fails, because the cafe clock is running an hour fast, not slow. Choice
        1 fails, because there is no mention of a time zone difference. Choice 2 fails,
        because the time saved is not due to a shortcut but due to the clocks being
        in different time zones. The town clock is at noon, and the cafe clock is
        at twenty past eleven, which is one hour ahead. This difference is due to
        the cafe being in a different time zone. Choice 3 fits, which rules out choice
        0. The answer is 3"}}],"created":1798219320,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":115,"prompt_tokens":1395,"total_tokens":1510,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-NDQnvSijZ8yhoSY0MHmDvi9Xbpkstgw4","timings":{"cache_n":1294,"prompt_n":101,"prompt_ms":7618.803,"prompt_per_token_ms":75.43369306930693,"prompt_per_second":13.256675622141694,"predicted_n":115,"predicted_ms":28150.347,"predicted_per_token_ms":246.93286842105263,"predicted_per_second":4.049683650435996}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 01847dee73d9e2cc9995b7ada04b2d3d167997d32075e5f58067f502962bead1
  repeat: 0
version: 1
