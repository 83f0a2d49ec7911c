interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lorcan''s
      night watchman lives in the yard, is never paid, and eats from a bowl on the
      ground. An inspector finds that he is very well treated. Why?\nChoices: 0 =
      The inspector thinks that he lives in a hotel.; 1 = The watchman draws a generous
      salary.; 2 = The watchman is Lorcan''s much-loved guard dog.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. The watchman is Lorcan''s much-loved guard dog. The inspector
        finds that he is very well treated because he is a beloved pet who receives
        care and attention, not because he is paid a salary."}}],"created":1798275638,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":49,"prompt_tokens":180,"total_tokens":229,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-SBmJ0QZDsfJUgYoicZoTOe2n8qW9gghp","timings":{"cache_n":84,"prompt_n":96,"prompt_ms":2849.542,"prompt_per_token_ms":29.682729166666665,"prompt_per_second":33.68962450807884,"predicted_n":49,"predicted_ms":12695.105,"predicted_per_token_ms":264.4813541666667,"predicted_per_second":3.780984875666645}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: abd957668eb843f6259cdf88cfbac47e298af4a9b3e6ecdef32c0f373b393e8c
  repeat: 0
version: 1
