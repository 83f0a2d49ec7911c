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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Ansel has not spent one night outside his bedroom
        for three decades, and it has always been the same room. This implies that
        the room has not changed, but the town has changed. If Ansel has lived in
        eleven different towns, it suggests that he has been moving between different
        towns, but always staying in the same room. The most plausible explanation
        is that Ansel lives on a canal boat, which can move between different towns
        while still keeping the same room."}}],"created":1798214033,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":103,"prompt_tokens":905,"total_tokens":1008,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-cokQ4KTr3RhyhTKB8KZ0NirGIRI9yJn7","timings":{"cache_n":805,"prompt_n":100,"prompt_ms":5905.452,"prompt_per_token_ms":59.054520000000004,"prompt_per_second":16.933504835870313,"predicted_n":103,"predicted_ms":16279.73,"predicted_per_token_ms":159.60519607843136,"predicted_per_second":6.26546017655084}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0bb7ae095935867b1c030936bfeee31500611e38dd57876d50d6d20c59ce6a12
  repeat: 0
version: 1
