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
        answer is 2\n\nExplanation: Oona runs ten kilometres every morning with her
        eyes on the same poster the whole way. She never turns a corner, and she finishes
        exactly where she began. This implies that she is running on a treadmill,
        as she is not moving in a straight line outside, and the treadmill allows
        her to run a fixed distance without turning a corner."}}],"created":1798215159,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":77,"prompt_tokens":895,"total_tokens":972,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-X89s7F6VfH1UjbhtSlweiJWBS8qPNzjj","timings":{"cache_n":805,"prompt_n":90,"prompt_ms":5786.015,"prompt_per_token_ms":64.28905555555556,"prompt_per_second":15.55474709277456,"predicted_n":77,"predicted_ms":14099.522,"predicted_per_token_ms":185.5200263157895,"predicted_per_second":5.390253655407609}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 73017836eace70563cc101290d0ff29ab5eaff1e873bc9f25c451cb3cd9c0a2b
  repeat: 0
version: 1
