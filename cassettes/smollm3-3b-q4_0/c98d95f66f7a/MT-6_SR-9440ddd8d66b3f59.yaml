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
        If Brill''s team went backwards and the other team went forwards, they were
        actually pulling in opposite directions. The team that pulled harder would
        win, and since Brill''s team won, they must have pulled harder. The answer
        is 0"}}],"created":1798217091,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":71,"prompt_tokens":1057,"total_tokens":1128,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-BqPT8Xdj7ECBSmtZLs8aKKTwUk9WbTg6","timings":{"cache_n":964,"prompt_n":93,"prompt_ms":5334.99,"prompt_per_token_ms":57.365483870967736,"prompt_per_second":17.43208515854763,"predicted_n":71,"predicted_ms":11315.111,"predicted_per_token_ms":161.64444285714288,"predicted_per_second":6.186417437707858}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9440ddd8d66b3f595018b716534b5fb7901a52678363e4ad1f9ef5d480a7f61d
  repeat: 0
version: 1
