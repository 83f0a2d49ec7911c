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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. The bridge crosses into another time zone."}}],"created":1798208691,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":185,"total_tokens":200,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-Fl7qEO2L8M4cEix3dbFLvnpeEgKn6h4H","timings":{"cache_n":84,"prompt_n":101,"prompt_ms":4579.656,"prompt_per_token_ms":45.343128712871284,"prompt_per_second":22.054058208738823,"predicted_n":15,"predicted_ms":1659.366,"predicted_per_token_ms":118.52614285714286,"predicted_per_second":8.436957247527067}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ca6f73d76c1ed9cb725a0f969c004f9f29c80ac1f7b3a4aa2525b0636d6e725a
  repeat: 0
version: 1
