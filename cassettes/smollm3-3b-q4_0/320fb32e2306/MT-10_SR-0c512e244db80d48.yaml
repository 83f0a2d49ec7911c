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
        0 fails, because the name of the town does not affect the location of the
        bedroom. Choice 2 fails, because the bedroom is not moved from its original
        location. If Ansel has not spent a night outside his bedroom, the bedroom
        must be in the same place. The only way for Ansel to have lived in eleven
        different towns without leaving his bedroom is if the towns are all on the
        same canal boat. Choice 1 fits, which rules out choice 3. The answer is 1"}}],"created":1798274263,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":104,"prompt_tokens":1387,"total_tokens":1491,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-H0i3HxzMDnA5WnjVKhfaGUWs9qpxvXuy","timings":{"cache_n":1287,"prompt_n":100,"prompt_ms":4344.929,"prompt_per_token_ms":43.44929,"prompt_per_second":23.015335808709416,"predicted_n":104,"predicted_ms":53714.814,"predicted_per_token_ms":521.5030485436893,"predicted_per_second":1.9175343323352103}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0c512e244db80d481ecff0609fa2edeed538720741b6ac632cf4b65b126b03ea
  repeat: 0
version: 1
