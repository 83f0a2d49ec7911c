interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Marit''s
      raft covers five miles of river in an hour. A leaf, attached to nothing, floats
      beside it at the start and is still right beside it at the end. Why?\nChoices:
      0 = The same current is carrying both along.; 1 = She paddles much faster than
      the water flows.; 2 = The leaf is tied to the raft.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        correct answer is 0. The reasoning is as follows:\n\nThe question states that
        Marit''s raft covers five miles of river in an hour, which means it is moving
        at a speed of 5 miles per hour. The leaf, attached to nothing, floats beside
        it at the start and is still right beside it at the end. This implies that
        the leaf is also moving at the same speed as the raft, which is 5 miles per
        hour. Since both the raft and the leaf are moving at the same speed, the same
        current is carrying both along. The other options do not logically fit the
        given information:\n\n1. She paddles much faster than the water flows: This
        contradicts the given information that the raft covers five miles of river
        in an hour, implying that the raft''s speed is equal to the current''s speed.\n2.
        The leaf is tied to the raft: The question states that the leaf is attached
        to nothing, so this option is incorrect.\n3. None of the above: This is incorrect
        because option 0 is the correct answer."}}],"created":1798276543,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":216,"prompt_tokens":213,"total_tokens":429,"prompt_tokens_details":{"cached_tokens":120}},"id":"chatcmpl-M13uBrDrrP3RCXdxIpjBaLhCOEvxby1q","timings":{"cache_n":120,"prompt_n":93,"prompt_ms":3826.495,"prompt_per_token_ms":41.145107526881716,"prompt_per_second":24.304226191331757,"predicted_n":216,"predicted_ms":64927.867,"predicted_per_token_ms":301.99007906976743,"predicted_per_second":3.311367059078038}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c74c482c696d9c9c3a0853e4ea23d24de03c6cb3308f06554c77e74f084c2526
  repeat: 0
version: 1
