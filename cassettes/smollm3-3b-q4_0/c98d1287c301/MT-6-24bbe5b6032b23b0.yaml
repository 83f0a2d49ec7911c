interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      the final, eight athletes from Brill did nothing but move backwards, while their
      opponents moved forwards the whole time. Brill won fairly. How?\nChoices: 0
      = The contest was a tug of war.; 1 = They turned round and sprinted forwards
      at the very end.; 2 = Their opponents were disqualified for cheating.; 3 = None
      of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        contest was a tug of war. The athletes from Brill moved backwards, but since
        they were pulling on the rope, their opponents were effectively moving backwards
        as well. The key is that the direction of movement was opposite, but the force
        applied was in the same direction, allowing Brill to win. The answer is 0"}}],"created":1798211368,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":65,"prompt_tokens":1031,"total_tokens":1096,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-qOoSmL96iY8htLBZS4OeEwDjq2IBbSjz","timings":{"cache_n":946,"prompt_n":85,"prompt_ms":5555.949,"prompt_per_token_ms":65.36410588235293,"prompt_per_second":15.298916530731294,"predicted_n":65,"predicted_ms":11018.322,"predicted_per_token_ms":172.16128125,"predicted_per_second":5.808506957774514}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 24bbe5b6032b23b0f3f6154aefcefcfac8d928efa2a3f3208150386bff5b4093
  repeat: 0
version: 1
