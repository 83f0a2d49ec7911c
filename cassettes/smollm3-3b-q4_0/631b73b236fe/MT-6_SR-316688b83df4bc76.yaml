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
        answer is 2\n\nExplanation: The team of eight went only backwards in the final,
        and the other side only forwards. When they turned round and sprinted forwards
        at the very end, they were effectively moving in the opposite direction of
        their initial backward movement, which allowed them to catch up and win the
        title without breaking any rules."}}],"created":1798213659,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":69,"prompt_tokens":898,"total_tokens":967,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-bplVnjf9EiN58iAcObnLi9SRfjivxeI6","timings":{"cache_n":805,"prompt_n":93,"prompt_ms":6044.694,"prompt_per_token_ms":64.99670967741936,"prompt_per_second":15.38539419861452,"predicted_n":69,"predicted_ms":13581.203,"predicted_per_token_ms":199.72357352941177,"predicted_per_second":5.006920226433549}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 316688b83df4bc76de859546426339168e04f643db2d110146c72dd1c3d186a5
  repeat: 0
version: 1
