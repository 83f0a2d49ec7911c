interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Over
      a few days Sasha''s whole skin comes off, from nose to tail, in one piece. Sasha
      is neither hurt nor ill, and the vet is pleased. Why?\nChoices: 0 = Sasha is
      a puppy with a skin infection.; 1 = Sasha has a very bad case of sunburn.; 2
      = Sasha is a snake that has outgrown its skin.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2"}}],"created":1798213263,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":899,"total_tokens":905,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-U72NTyHfRHyIM3XxgfK8URs8OAhTHw4h","timings":{"cache_n":805,"prompt_n":94,"prompt_ms":6856.057,"prompt_per_token_ms":72.93677659574467,"prompt_per_second":13.710504448839911,"predicted_n":6,"predicted_ms":994.253,"predicted_per_token_ms":198.85060000000001,"predicted_per_second":5.028901094590612}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9c6e58c9ca6677799e450996edd08f3fa5aa31fc59d7fb42c5082c13f63945fc
  repeat: 0
version: 1
