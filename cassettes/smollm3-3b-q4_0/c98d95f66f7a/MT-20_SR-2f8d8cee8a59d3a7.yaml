interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      morning Oona covers ten kilometres at a run. One poster stays in front of her
      throughout, she makes no turns, and her finish is also her start. How can that
      be?\nChoices: 0 = She runs on a treadmill.; 1 = She runs five kilometres out
      and five kilometres back.; 2 = She runs laps of the block where the poster hangs.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nOona
        covers ten kilometres without turning, which means she must be running in
        a straight line. The only way to do this is by running on a treadmill. The
        answer is 0"}}],"created":1798218728,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":38,"prompt_tokens":1058,"total_tokens":1096,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-PSTxPdqrZrAEOx6rR7dVQy8j3v5VzzTU","timings":{"cache_n":964,"prompt_n":94,"prompt_ms":5863.15,"prompt_per_token_ms":62.373936170212765,"prompt_per_second":16.032337565984157,"predicted_n":38,"predicted_ms":5922.189,"predicted_per_token_ms":160.05916216216218,"predicted_per_second":6.247689832256282}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2f8d8cee8a59d3a7bbae61ee6b432141bd664a7e33274f1d862c018bc1c31cfa
  repeat: 0
version: 1
