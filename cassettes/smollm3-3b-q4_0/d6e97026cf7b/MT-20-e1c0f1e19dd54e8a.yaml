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
        answer is 2. Oona runs on a treadmill. She never turns a corner because she
        is running in a straight line on the treadmill, and she finishes exactly where
        she began because the treadmill brings her back to the starting point after
        her run."}}],"created":1798209706,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":52,"prompt_tokens":174,"total_tokens":226,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-rtqaLqrevS9dNZmKQRe3JVZFnJCLoqxN","timings":{"cache_n":85,"prompt_n":89,"prompt_ms":5011.715,"prompt_per_token_ms":56.311404494382025,"prompt_per_second":17.758392087339363,"predicted_n":52,"predicted_ms":7275.582,"predicted_per_token_ms":142.6584705882353,"predicted_per_second":7.009748498470637}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e1c0f1e19dd54e8a621097fcb1a4c8fd0d81dd7a9ee8cc7865875456e4c83bcb
  repeat: 0
version: 1
