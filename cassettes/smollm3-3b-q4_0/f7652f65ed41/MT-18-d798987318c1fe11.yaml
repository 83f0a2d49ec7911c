interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Kasper
      rides his unicycle to work every day, always leaning a little backwards. Which
      of its tyres will wear out before the other?\nChoices: 0 = The back one, because
      it carries more weight.; 1 = The front one, because it does the steering.; 2
      = The two will wear out together.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the front wheel carries more weight when the unicycle is
        leaning back. Choice 1 fails, because steering does not affect the wear of
        the tyres. The unicycle leans back, so the back wheel carries more weight,
        causing it to wear out first. The answer is 0"}}],"created":1798275505,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":1327,"total_tokens":1390,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-bpl50vWdCMSFaI9gWpvUaNY8KggIEK4Y","timings":{"cache_n":1243,"prompt_n":84,"prompt_ms":4438.466,"prompt_per_token_ms":52.838880952380954,"prompt_per_second":18.925457579262744,"predicted_n":63,"predicted_ms":29195.067,"predicted_per_token_ms":470.8881774193548,"predicted_per_second":2.1236464365709455}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d798987318c1fe117f1b91f8b4d3988a7857df4de80c605841910119d76c204b
  repeat: 0
version: 1
