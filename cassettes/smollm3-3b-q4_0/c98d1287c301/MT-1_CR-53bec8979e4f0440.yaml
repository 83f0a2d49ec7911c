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
        answer is 2. Sasha is a snake that has outgrown its skin."}}],"created":1798211149,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":1040,"total_tokens":1058,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-zYg8JFNwPFCX0yzZ2067EVHJi1QpYBcy","timings":{"cache_n":946,"prompt_n":94,"prompt_ms":5442.127,"prompt_per_token_ms":57.894968085106385,"prompt_per_second":17.272658282322336,"predicted_n":18,"predicted_ms":2576.159,"predicted_per_token_ms":151.53876470588236,"predicted_per_second":6.598971569689604}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 53bec8979e4f04402f9ef775c6eb7e87f7e8ecdc18e5cb3a6529bd05429404aa
  repeat: 0
version: 1
