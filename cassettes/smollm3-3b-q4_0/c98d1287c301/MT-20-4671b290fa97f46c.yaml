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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nOona
        runs ten kilometres every morning, but she never turns a corner and finishes
        exactly where she began. This means she is running in a circular path, so
        the only way to cover ten kilometres without turning a corner is to run around
        a circular track. The answer is 2"}}],"created":1798212145,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":1036,"total_tokens":1093,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-FATMTX8PU4WdHsu0uhaR9DkWQTZ67dUp","timings":{"cache_n":946,"prompt_n":90,"prompt_ms":5351.2,"prompt_per_token_ms":59.45777777777778,"prompt_per_second":16.818657497383764,"predicted_n":57,"predicted_ms":9330.483,"predicted_per_token_ms":166.61576785714286,"predicted_per_second":6.001832916902587}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4671b290fa97f46c4d8606de53a5faa733e78ecbc8de72f0346d9b9dee1b134f
  repeat: 0
version: 1
