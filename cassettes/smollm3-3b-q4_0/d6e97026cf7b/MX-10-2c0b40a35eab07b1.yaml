interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: New
      novels by Ada Crane and by Rex Holt come out every year, and each author writes
      every word unaided. Both sets of manuscripts are typed in one cottage, where
      only one person has ever lived or worked. How?\nChoices: 0 = They are married
      and share the cottage.; 1 = They are two pen names of one writer.; 2 = Ada writes
      there by day, and Rex comes in to write at night.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. They are two pen names of one writer."}}],"created":1798276722,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":191,"total_tokens":207,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-fUPGyHAxmsXYSZDVz83UsTIx9u8CrPAf","timings":{"cache_n":84,"prompt_n":107,"prompt_ms":2854.948,"prompt_per_token_ms":26.681757009345795,"prompt_per_second":37.47879120740553,"predicted_n":16,"predicted_ms":3277.269,"predicted_per_token_ms":218.48459999999997,"predicted_per_second":4.576981627080353}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2c0b40a35eab07b13edc64c5e9e0ad854f47023b051b93124a486996e40bb059
  repeat: 0
version: 1
