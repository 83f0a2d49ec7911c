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
        0 fails, because the skin infection would cause harm. Choice 1 fails, because
        sunburn would also cause harm. Choice 2 fits, because snakes shed their skin
        as they grow. The answer is 2"}}],"created":1798218904,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":46,"prompt_tokens":1388,"total_tokens":1434,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-EAG8vWwApmIMkMCvKnU3iAvlf2IPvFj9","timings":{"cache_n":1294,"prompt_n":94,"prompt_ms":8346.118,"prompt_per_token_ms":88.78848936170213,"prompt_per_second":11.262721183668862,"predicted_n":46,"predicted_ms":10029.642,"predicted_per_token_ms":222.88093333333333,"predicted_per_second":4.4867005223117635}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1d1d2b7837c3469e20523b74936188be5058d6bd8fa220e59f85097cbd5631c6
  repeat: 0
version: 1
