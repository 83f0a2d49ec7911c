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
        0 fails, because the cafe clock is running fast. Choice 1 fails, because there
        is no mention of a time zone difference. Choice 2 fails, because the time
        saved is not an hour. The town clock and the cafe clock both show the same
        time, so the time difference must be due to the bridge crossing a time zone.
        Choice 1 fits, which rules out choice 3. The answer is 1"}}],"created":1798210049,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":89,"prompt_tokens":1368,"total_tokens":1457,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-SDdSvRC5RxPsFqjjJnOiVcWbV3mRD9wC","timings":{"cache_n":1267,"prompt_n":101,"prompt_ms":5835.55,"prompt_per_token_ms":57.77772277227723,"prompt_per_second":17.307708784947433,"predicted_n":89,"predicted_ms":15107.634,"predicted_per_token_ms":171.6776590909091,"predicted_per_second":5.8248697314218765}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3f8f94facd8def00ec93187264c6a6bf9397494dfe685a95da716e62e8bc8bbe
  repeat: 0
version: 1
