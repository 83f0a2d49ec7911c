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
        0 fails, because a puppy with a skin infection would not have the entire skin
        come off. Choice 1 fails, because sunburn would not cause the entire skin
        to come off. Choice 2 fits, because snakes shed their skin as they grow. This
        rules out choice 3. The answer is 2"}}],"created":1798241514,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":66,"prompt_tokens":1381,"total_tokens":1447,"prompt_tokens_details":{"cached_tokens":1380}},"id":"chatcmpl-4j4RfxZoiylWNpZ9m8bl3Yebt9UxVS9M","timings":{"cache_n":1380,"prompt_n":1,"prompt_ms":105949.861,"prompt_per_token_ms":105949.861,"prompt_per_second":0.009438426729035538,"predicted_n":66,"predicted_ms":84444.442,"predicted_per_token_ms":1299.1452615384615,"predicted_per_second":0.7697368643871197}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1e8e3982796e7541d3440b2db8747e1270c916b765efec5d76d957252a3d50ef
  repeat: 0
version: 1
