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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nTo
        solve this problem, let''s break it down step by step:\n\n1. The question
        states that the portrait was taken thirty years ago.\n2. The person in the
        portrait was eight years old at that time.\n3. We need to find out the age
        of the person in the portrait today.\n\nNow, let''s calculate the current
        age of the person in the portrait:\n\nCurrent age = Age at the time of the
        portrait + Number of years since the portrait was taken\nCurrent age = 8 +
        30\nCurrent age = 38\n\nSo, the painted figure appears to be thirty-eight
        years old today. The correct answer is 0 = Thirty-eight."}}],"created":1798276500,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":135,"prompt_tokens":189,"total_tokens":324,"prompt_tokens_details":{"cached_tokens":120}},"id":"chatcmpl-ojQy35u9zLiGwxpKsColcOYpaOtu7qSI","timings":{"cache_n":120,"prompt_n":69,"prompt_ms":1855.949,"prompt_per_token_ms":26.8978115942029,"prompt_per_second":37.17774572469394,"predicted_n":135,"predicted_ms":46078.9,"predicted_per_token_ms":343.8723880597015,"predicted_per_second":2.9080555308394946}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f8b60019f4c665ddcff989bb24d38971ccf8497a1291d65cd10ce8d22f7b00f7
  repeat: 0
version: 1
