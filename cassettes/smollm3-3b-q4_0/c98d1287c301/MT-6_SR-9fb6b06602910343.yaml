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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        contest was a tug of war. In a tug of war, teams pull on a rope, not push.
        Brill''s team went backwards, which means they were pulling in the opposite
        direction, but since they were still pulling, they won. The other team was
        going forwards, which meant they were also pulling, but in the same direction
        as Brill''s team, so they lost. The answer is 1"}}],"created":1798211388,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":83,"prompt_tokens":1039,"total_tokens":1122,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-mMKBRN2qKaH4XDOmBsk1WNau00WzgQEB","timings":{"cache_n":946,"prompt_n":93,"prompt_ms":5909.191,"prompt_per_token_ms":63.53968817204301,"prompt_per_second":15.738194957651563,"predicted_n":83,"predicted_ms":13686.547,"predicted_per_token_ms":166.90910975609756,"predicted_per_second":5.991284726527443}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9fb6b066029103431723c29d18bf855c96b90e61e478a9fd6d0e39b7d71137a1
  repeat: 0
version: 1
