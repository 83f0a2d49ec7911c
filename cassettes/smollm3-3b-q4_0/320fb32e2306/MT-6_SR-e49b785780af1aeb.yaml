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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the opponents did not cheat. Choice 1 fails, because the
        contest was not a tug of war. Choice 2 fits, because the team turned around
        and sprinted forwards at the very end, allowing them to win the contest without
        breaking any rules. The answer is 2"}}],"created":1798241785,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":1380,"total_tokens":1443,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-F7tISZGMv2x8aFl21xos9wPGs6Swz8lB","timings":{"cache_n":1287,"prompt_n":93,"prompt_ms":9437.054,"prompt_per_token_ms":101.47369892473118,"prompt_per_second":9.8547703552401,"predicted_n":63,"predicted_ms":114752.817,"predicted_per_token_ms":1850.8518870967741,"predicted_per_second":0.5402917472605487}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e49b785780af1aeb8686c3568e113b5a30a45fc45bece18f3487d04db7e0e8c0
  repeat: 0
version: 1
