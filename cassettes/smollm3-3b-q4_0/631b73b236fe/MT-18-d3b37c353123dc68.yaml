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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The back tyre carries more weight because it supports
        the rider''s body weight, which causes it to wear out faster than the front
        tyre."}}],"created":1798214936,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":36,"prompt_tokens":889,"total_tokens":925,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-MfcY4ad9bQZizSP0P9xeJDr3eNUh8iRr","timings":{"cache_n":805,"prompt_n":84,"prompt_ms":7226.389,"prompt_per_token_ms":86.02844047619048,"prompt_per_second":11.624062861824903,"predicted_n":36,"predicted_ms":7789.113,"predicted_per_token_ms":222.5460857142857,"predicted_per_second":4.493451308255509}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d3b37c353123dc6868627995aab75fd33dc6e72c2e465f77e7c88b2efda8e663
  repeat: 0
version: 1
