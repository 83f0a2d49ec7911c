interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: The
      raffle caller announces number 66, and Joss runs up waving a ticket on which
      he has read 66. The caller shows him that it is a properly printed ticket from
      this raffle, but not the winner. No number was printed twice. Why?\nChoices:
      0 = His ticket is number 99, the other way up.; 1 = His ticket is left over
      from last year''s raffle.; 2 = Somebody else with number 66 got there first.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. Joss''s ticket is left over from last year''s raffle."}}],"created":1798209089,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":201,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-A0Zy6ce4sTwYtYvJBws7qLxlKmiOBE2L","timings":{"cache_n":85,"prompt_n":116,"prompt_ms":5417.221,"prompt_per_token_ms":46.70018103448275,"prompt_per_second":21.41319322213364,"predicted_n":21,"predicted_ms":3017.396,"predicted_per_token_ms":150.8698,"predicted_per_second":6.62823176010043}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5f038780d12bc17df1332e06b97e6d9e62586676a0642eeaaf3948d1495717a5
  repeat: 0
version: 1
