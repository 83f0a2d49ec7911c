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
        runs ten kilometers every morning, but she never turns a corner and finishes
        exactly where she began. This implies that she is running in a circular path,
        but the distance covered is ten kilometers. The only way to achieve this is
        if she is running on a circular track, such as a treadmill. The answer is
        2"}}],"created":1798218716,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":67,"prompt_tokens":1054,"total_tokens":1121,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-zSCGN3biPBhikMQpgNYEVHuVr7BE6zRa","timings":{"cache_n":964,"prompt_n":90,"prompt_ms":6400.409,"prompt_per_token_ms":71.11565555555555,"prompt_per_second":14.061601375787077,"predicted_n":67,"predicted_ms":11215.202,"predicted_per_token_ms":169.92730303030302,"predicted_per_second":5.884869483402974}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5d66deef54e3d12dfbc59c7352ab93f27988ee14ce7b47ed484d7ab2b6e65914
  repeat: 0
version: 1
