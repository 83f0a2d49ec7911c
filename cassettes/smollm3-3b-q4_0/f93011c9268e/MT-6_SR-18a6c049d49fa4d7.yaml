interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Brill''s
      team of eight went only backwards in the final, and the other side only forwards.
      The title went to Brill, with no rule broken by anybody. How is that so?\nChoices:
      0 = Their opponents were disqualified for cheating.; 1 = The contest was a tug
      of war.; 2 = They turned round and sprinted forwards at the very end.; 3 = None
      of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. They turned round and sprinted forwards at the very end."}}],"created":1798215610,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":881,"total_tokens":900,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-srNQTrpMtx5qNqNasW6sDHntb4t97dk3","timings":{"cache_n":788,"prompt_n":93,"prompt_ms":6632.093,"prompt_per_token_ms":71.31282795698925,"prompt_per_second":14.022722540229758,"predicted_n":19,"predicted_ms":3463.879,"predicted_per_token_ms":192.43772222222222,"predicted_per_second":5.196486366873669}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 18a6c049d49fa4d70984ca3feaa7dbc463eb23a2695dce52b9586b7ef7ffe449
  repeat: 0
version: 1
