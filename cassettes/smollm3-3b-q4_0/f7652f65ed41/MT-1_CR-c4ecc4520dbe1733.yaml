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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the skin coming off is not due to an infection. Choice 1
        fails, because sunburn would cause redness and blistering, not the skin coming
        off in one piece. Choice 2 fits, which rules out choice 3. The answer is 2"}}],"created":1798274927,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":60,"prompt_tokens":1337,"total_tokens":1397,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-w8BtuaFOWTWnyHwK6bG1HZVO9eesHYLU","timings":{"cache_n":1243,"prompt_n":94,"prompt_ms":3971.594,"prompt_per_token_ms":42.251,"prompt_per_second":23.66807886203877,"predicted_n":60,"predicted_ms":186784.598,"predicted_per_token_ms":3165.840644067797,"predicted_per_second":0.31587186862163014}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c4ecc4520dbe1733c233adcdd762c2ecfcad5704c089d008313c9762e24b25e2
  repeat: 0
version: 1
