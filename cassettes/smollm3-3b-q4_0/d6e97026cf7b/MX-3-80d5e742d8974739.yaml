interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Farah
      keeps forty thousand workers busy from dawn to dusk, pays them nothing and sells
      what they make. She breaks no law, and her neighbours admire her. Why?\nChoices:
      0 = She pays them good wages at the end of the year.; 1 = The police have not
      yet found her illegal factory.; 2 = She keeps a hive of bees.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. The police have not yet found her illegal factory."}}],"created":1798275625,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":176,"total_tokens":193,"prompt_tokens_details":{"cached_tokens":63}},"id":"chatcmpl-w3BGanANIOjNzIdKvTdgrKF32Q0JIRkr","timings":{"cache_n":63,"prompt_n":113,"prompt_ms":10924.788,"prompt_per_token_ms":96.67953982300885,"prompt_per_second":10.34345014292268,"predicted_n":17,"predicted_ms":6117.078,"predicted_per_token_ms":382.317375,"predicted_per_second":2.6156279190816267}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 80d5e742d8974739d7d582c6c04904ded29f51bf950175856db6e2c3876cdd8b
  repeat: 0
version: 1
