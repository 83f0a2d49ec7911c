interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Thirty
      years ago an eight-year-old sat for a very accurate portrait, and nobody has
      altered it since. What age does the painted figure appear to be today?\nChoices:
      0 = Thirty-eight.; 1 = Twenty-two.; 2 = Thirty.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0. The portrait was accurate thirty years ago when the subject was
        eight years old. Today, the subject would be 38 years old, so the painted
        figure appears to be 38 years old. The correct choice is 0, as the question
        asks for the age the painted figure appears to be today, not the age of the
        subject. The answer is 0."}}],"created":1798275927,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":80,"prompt_tokens":153,"total_tokens":233,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-IkdfuqBHftQMLECS51lcjRF75RQ1dimv","timings":{"cache_n":84,"prompt_n":69,"prompt_ms":8569.883,"prompt_per_token_ms":124.20120289855072,"prompt_per_second":8.05145181095238,"predicted_n":80,"predicted_ms":19706.184,"predicted_per_token_ms":249.4453670886076,"predicted_per_second":4.008893857887452}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4a1493ec97cd9666ec47669b829df9f030a5a0f64721e14d37a0d3095a85ca0a
  repeat: 0
version: 1
