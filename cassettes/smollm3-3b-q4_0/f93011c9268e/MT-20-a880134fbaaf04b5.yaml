interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Oona
      runs ten kilometres every morning with her eyes on the same poster the whole
      way. She never turns a corner, and she finishes exactly where she began. How?\nChoices:
      0 = She runs five kilometres out and five kilometres back.; 1 = She runs laps
      of the block where the poster hangs.; 2 = She runs on a treadmill.; 3 = None
      of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2"}}],"created":1798216721,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":878,"total_tokens":884,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-cwF4gQ4tSb7iq57YujXj1dxfndL3kxKw","timings":{"cache_n":788,"prompt_n":90,"prompt_ms":5546.576,"prompt_per_token_ms":61.62862222222222,"prompt_per_second":16.22622677486074,"predicted_n":6,"predicted_ms":789.044,"predicted_per_token_ms":157.8088,"predicted_per_second":6.336782232676504}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a880134fbaaf04b5479e3e74b99f9c2faa23b8c72a2f60b5ab0de1979628197f
  repeat: 0
version: 1
