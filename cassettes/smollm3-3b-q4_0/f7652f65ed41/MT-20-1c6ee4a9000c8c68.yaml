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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she runs ten kilometres every morning. Choice 1 fails, because
        she does not turn a corner, so she cannot be running laps. Choice 2 fits,
        because she runs on a treadmill, which does not have corners. The answer is
        2"}}],"created":1798275583,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":1333,"total_tokens":1390,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-hTM7ALRz1SehTjhCNotdwjIzteW91FCn","timings":{"cache_n":1243,"prompt_n":90,"prompt_ms":4829.296,"prompt_per_token_ms":53.65884444444445,"prompt_per_second":18.636256713193806,"predicted_n":57,"predicted_ms":26028.322,"predicted_per_token_ms":464.7914642857143,"predicted_per_second":2.151502505616766}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1c6ee4a9000c8c688fe2f32dafe5c458f9eacf710932538655b6abdb43db85b5
  repeat: 0
version: 1
