interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: On
      a tape made twenty years ago, Milo says, \"I am five years old.\" He plays the
      undamaged tape today. What age does the voice on it give?\nChoices: 0 = Twenty-five.;
      1 = Fifteen.; 2 = Twenty.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3. The voice on the tape says \"I am five years old,\" which is
        accurate at the time it was recorded. Twenty years later, Milo would be 25
        years old, but the tape does not reflect his current age. The voice on the
        tape is not giving his current age, so the correct choice is \"None of above.\""}}],"created":1798275923,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":74,"prompt_tokens":156,"total_tokens":230,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-n2AZNJyAQyyPU9LUmb45OuPnRYnLx7CL","timings":{"cache_n":84,"prompt_n":72,"prompt_ms":8570.384,"prompt_per_token_ms":119.03311111111111,"prompt_per_second":8.401023804767675,"predicted_n":74,"predicted_ms":15698.49,"predicted_per_token_ms":215.04780821917808,"predicted_per_second":4.650128770346702}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e85230611fcb488dbcae78e5a1b731246acd92cbfc049aa5d658fd8ecc44c1ae
  repeat: 0
version: 1
