interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A customer
      wants the word on the nose of a van to be easy for other motorists to read.
      The painter does it back to front, each letter reversed, and the customer could
      not be happier. Why?\nChoices: 0 = Drivers ahead will see it in their mirrors.;
      1 = The customer wants to keep the word a secret.; 2 = The customer is pleased
      to get a discount for the mistake.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the customer is happy with the reversed word. Choice 1 fails,
        because the customer wants the word to be readable, not secret. A discount
        for a mistake does not make sense. The painter reversed the letters, so the
        customer sees the word backwards. This means that the word is readable for
        the customer, but not for the drivers behind. The customer is happy because
        the word is readable for them, even if it''s backwards. The answer is 0"}}],"created":1798275400,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":99,"prompt_tokens":1345,"total_tokens":1444,"prompt_tokens_details":{"cached_tokens":1244}},"id":"chatcmpl-Pf54GV9i4HK4zI2NUoP9BXxEaXhG01XO","timings":{"cache_n":1244,"prompt_n":101,"prompt_ms":5758.901,"prompt_per_token_ms":57.018821782178215,"prompt_per_second":17.538068461326215,"predicted_n":99,"predicted_ms":56156.137,"predicted_per_token_ms":573.021806122449,"predicted_per_second":1.7451342851450056}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 02cc9452498301fd990b9ae9fc6bd37a8f3fa4c82e03df2cc6785e8da4ae72ac
  repeat: 0
version: 1
