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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        1 fails, because a canal boat does not have a bedroom. Choice 2 fails, because
        Ansel has not moved. Ansel has not spent a night outside his bedroom, so he
        has not moved. The answer is 3."}}],"created":1798275219,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":51,"prompt_tokens":1343,"total_tokens":1394,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-rJXxZIQEWHGXmu7YxqbDMP2UGxvqjRb2","timings":{"cache_n":1243,"prompt_n":100,"prompt_ms":4828.792,"prompt_per_token_ms":48.28792000000001,"prompt_per_second":20.709113169504917,"predicted_n":51,"predicted_ms":29110.78,"predicted_per_token_ms":582.2156,"predicted_per_second":1.717576787705448}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 72fdff79027f1ee569ce46dd985ca4592ff5239423a7a1754a5269819cca9012
  repeat: 0
version: 1
