interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      one afternoon Anouk sees her own father first as a grey old man, then as a student
      and last as a baby. She is awake and well. How?\nChoices: 0 = He has dyed his
      hair and shaved off his beard.; 1 = She dozes off and has a vivid dream.; 2
      = She leafs through the family album from the back.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. She dozes off and has a vivid dream."}}],"created":1798275703,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":181,"total_tokens":198,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-6Beg1gYktvpPKC1JGRHML0taRLnHDDam","timings":{"cache_n":84,"prompt_n":97,"prompt_ms":8342.654,"prompt_per_token_ms":86.00674226804124,"prompt_per_second":11.626995438142346,"predicted_n":17,"predicted_ms":6430.895,"predicted_per_token_ms":401.9309375,"predicted_per_second":2.487989618863315}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 240487412aacc3d703c7231350b8fb31a8e3bec9fa3445bfeba40681d1a3c77a
  repeat: 0
version: 1
