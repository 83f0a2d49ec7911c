interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      a single judging at the village show, Edda''s marrow was both the heaviest entry
      in its class and the lightest. The scales were accurate. How?\nChoices: 0 =
      The marrow dried out between two judgings.; 1 = Nobody else entered that class.;
      2 = Its weight was midway between the other entries.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. The scales were accurate, so the only way Edda''s marrow could
        be both the heaviest and the lightest is if it was exactly halfway between
        the other entries in the class."}}],"created":1798216415,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":875,"total_tokens":919,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-i2sXARKlERwaQ08uzVwJFWeNFtf5dTTs","timings":{"cache_n":788,"prompt_n":87,"prompt_ms":5406.839,"prompt_per_token_ms":62.147574712643674,"prompt_per_second":16.090732496380973,"predicted_n":44,"predicted_ms":6605.915,"predicted_per_token_ms":153.62593023255815,"predicted_per_second":6.509317785651193}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0acf2a621dccd8973bff741971e0b7f39cf31f0f5e2702039823e32e4bef8a07
  repeat: 0
version: 1
