interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ansel
      has slept in the same bedroom every night for thirty years. In that time he
      has lived in eleven towns, some of them hundreds of miles apart. How?\nChoices:
      0 = His home is a canal boat.; 1 = His town has changed its name ten times.;
      2 = He furnishes each new bedroom exactly like the last.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0 = His home is a canal boat."}}],"created":1798209095,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":174,"total_tokens":188,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-RxoUkliNu0RxojWW4ePtRLY2SdhmlLwF","timings":{"cache_n":84,"prompt_n":90,"prompt_ms":4138.758,"prompt_per_token_ms":45.9862,"prompt_per_second":21.745654131021915,"predicted_n":14,"predicted_ms":2237.731,"predicted_per_token_ms":172.13315384615387,"predicted_per_second":5.809456096376194}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: aa1f80ef42eeccea69556ad4a671a02346622b8e1377b96c34ad847db996684d
  repeat: 0
version: 1
