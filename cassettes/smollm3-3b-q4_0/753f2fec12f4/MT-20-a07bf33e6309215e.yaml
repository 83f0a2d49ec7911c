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
        0 fails, because the problem states she runs ten kilometres every morning.
        Choice 1 fails, because the problem does not mention a block or a specific
        area. Choice 2 fits, because a treadmill allows her to run a set distance
        without turning a corner. The answer is 2"}}],"created":1798211044,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":60,"prompt_tokens":1357,"total_tokens":1417,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-3brVLjbl3hTqZIdVmL0tDmY0fJBoAmEn","timings":{"cache_n":1267,"prompt_n":90,"prompt_ms":5947.133,"prompt_per_token_ms":66.07925555555555,"prompt_per_second":15.133342402128891,"predicted_n":60,"predicted_ms":9935.105,"predicted_per_token_ms":168.3916101694915,"predicted_per_second":5.938538143280821}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a07bf33e6309215eefd41555c0e8a2901aae47b2f3b4897c795726dd3a903797
  repeat: 0
version: 1
