interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      one afternoon Anouk sees her own father first as a grey old man, then as a student
      and last as a baby. She is awake and well. How?\nChoices: 0 = He has dyed his
      hair and shaved off his beard.; 1 = She dozes off and has a vivid dream.; 2
      = She leafs through the family album from the back.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Anouk sees her father at different stages of his
        life, which suggests that she is experiencing a dream or a vivid imagination.
        The fact that she is awake and well indicates that she is not actually seeing
        her father in different ages, but rather in her mind. This is a classic example
        of a dream or a vivid imagination, which is not real but feels real to the
        person experiencing it."}}],"created":1798276046,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":88,"prompt_tokens":530,"total_tokens":618,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-BsDN0HaDMIZngrWkkax8TyWEOxlz3QbW","timings":{"cache_n":84,"prompt_n":446,"prompt_ms":16762.937,"prompt_per_token_ms":37.58506053811659,"prompt_per_second":26.606316065018913,"predicted_n":88,"predicted_ms":43386.412,"predicted_per_token_ms":498.6943908045977,"predicted_per_second":2.0052361094067885}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ba20a6f93671bce9d8ebdf2f2afb5cf0d2818ea429803d4d9fba3ca3fe067528
  repeat: 0
version: 1
