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
        0 fails, because the question states that Ansel has never spent a night outside
        his bedroom, which implies that the town has not changed its name. Choice
        2 fails, because the question does not mention that the rooms are furnished
        identically. Ansel has lived in different towns, so the bedroom must have
        moved with him. The only way this can happen is if the bedroom is part of
        a mobile home or a boat. Choice 1 fits, which rules out choice 3. The answer
        is 1"}}],"created":1798219669,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":106,"prompt_tokens":1394,"total_tokens":1500,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-0GwTGxMegd3yX6B1x6w5cEw4wBx2JCtx","timings":{"cache_n":1294,"prompt_n":100,"prompt_ms":5890.875,"prompt_per_token_ms":58.90875,"prompt_per_second":16.97540687928364,"predicted_n":106,"predicted_ms":17020.743,"predicted_per_token_ms":162.10231428571427,"predicted_per_second":6.168943388664056}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 09c7f94c3fb0b39313e9b76e945a6ae301473b7840576a9a486c68c69a8f2f1b
  repeat: 0
version: 1
