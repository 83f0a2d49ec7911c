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
        answer is 2. They turned round and sprinted forwards at the very end. \n\nExplanation:
        The puzzle states that Brill''s team of eight went only backwards in the final,
        and the other side only forwards. The title went to Brill with no rule broken
        by anybody. The only way this can happen is if Brill''s team turned around
        and sprinted forwards at the very end, overtaking the other team who was moving
        only forwards. This way, Brill''s team, which was initially moving backwards,
        overtakes the other team moving forwards, and the final score goes to Brill
        without any rule being broken."}}],"created":1798208924,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":124,"prompt_tokens":177,"total_tokens":301,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-F2wChqj7BdMfsLymzAoKqPzVGq9h4C3d","timings":{"cache_n":84,"prompt_n":93,"prompt_ms":4824.272,"prompt_per_token_ms":51.87389247311828,"prompt_per_second":19.277520007163776,"predicted_n":124,"predicted_ms":17555.928,"predicted_per_token_ms":142.7311219512195,"predicted_per_second":7.006180476474955}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9edbdba65381f47967b90505d77f3ddc9cf705efe00d83f382835bc3947da6bd
  repeat: 0
version: 1
