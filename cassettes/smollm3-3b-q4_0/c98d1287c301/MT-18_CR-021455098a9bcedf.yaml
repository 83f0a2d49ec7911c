interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Before
      each concert, Amara tunes her trumpet with great care. Which of its strings
      should she tighten first?\nChoices: 0 = The thickest one, because it sets the
      pitch.; 1 = The middle one, to keep the tension even.; 2 = The thinnest one,
      because it slips the most.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. Amara should tighten the middle string first. This is because
        the middle string is the most critical in setting the pitch, and tightening
        it first ensures that the rest of the strings can be adjusted evenly to maintain
        proper tuning."}}],"created":1798211958,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":51,"prompt_tokens":1030,"total_tokens":1081,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-b2Y8lEISwMmyqvXspOfj2WcQFyX00Kgt","timings":{"cache_n":946,"prompt_n":84,"prompt_ms":5175.662,"prompt_per_token_ms":61.61502380952381,"prompt_per_second":16.229807897038096,"predicted_n":51,"predicted_ms":7822.055,"predicted_per_token_ms":156.4411,"predicted_per_second":6.39218210559757}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 021455098a9bcedf08b8925caa323ea97348d5482212f1718b4661db1eb7534e
  repeat: 0
version: 1
