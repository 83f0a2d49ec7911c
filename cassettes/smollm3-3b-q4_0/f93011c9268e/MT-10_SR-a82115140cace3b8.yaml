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
        for three decades, and it has always been the same room. This suggests that
        the room is not tied to a specific physical location but rather to a mode
        of living. The most plausible explanation is that Ansel lives on a canal boat,
        which can move between different towns without changing the room itself."}}],"created":1798215974,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":79,"prompt_tokens":888,"total_tokens":967,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-qIFvXUpSUFwh2uEiSXlC3QNZuBsvSSNd","timings":{"cache_n":788,"prompt_n":100,"prompt_ms":8514.943,"prompt_per_token_ms":85.14943,"prompt_per_second":11.744059825180276,"predicted_n":79,"predicted_ms":16211.829,"predicted_per_token_ms":207.84396153846154,"predicted_per_second":4.811301673611287}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a82115140cace3b8f44c820f5fd90d53c578fafd8d9fd950ef8b218acddc2ba3
  repeat: 0
version: 1
