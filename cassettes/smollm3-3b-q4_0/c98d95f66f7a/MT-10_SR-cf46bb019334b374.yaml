interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: For
      three decades Ansel has not spent one night outside his own bedroom, and it
      has always been the same room. Still, eleven towns, some very far from each
      other, have been his home. How come?\nChoices: 0 = His town has changed its
      name ten times.; 1 = His home is a canal boat.; 2 = He furnishes each new bedroom
      exactly like the last.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nAnsel
        has not spent a night outside his bedroom, and it has always been the same
        room. This means that the room itself has not moved, but the towns have changed.
        If the room is the same, it must be part of the house or a building that has
        not moved. However, the question states that he has lived in eleven towns,
        which are far apart. The only way this is possible is if the room is part
        of a mobile home or a trailer that has moved between the towns. The answer
        is 0."}}],"created":1798217305,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":109,"prompt_tokens":1064,"total_tokens":1173,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-bwQj4i32av27Zyvb4Rse6us2C5bUyT9J","timings":{"cache_n":964,"prompt_n":100,"prompt_ms":6838.619,"prompt_per_token_ms":68.38619,"prompt_per_second":14.62283539995429,"predicted_n":109,"predicted_ms":20999.584,"predicted_per_token_ms":194.4405925925926,"predicted_per_second":5.142959022426349}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cf46bb019334b374e4067233db2d7198efac0dfe5b19bfc39c13d21af411935f
  repeat: 0
version: 1
