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
        has not spent a night outside his bedroom for three decades, and it has always
        been the same room. This suggests that the room is not tied to a specific
        physical location but rather to a concept or a system. The most plausible
        explanation is that Ansel lives on a canal boat, which can move between different
        towns without changing the room itself. The answer is 1"}}],"created":1798211613,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":77,"prompt_tokens":1046,"total_tokens":1123,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-vpM7jaJRijEVZ56sqwm6We9ZH9sLvAHK","timings":{"cache_n":946,"prompt_n":100,"prompt_ms":6308.603,"prompt_per_token_ms":63.08603,"prompt_per_second":15.85136994672196,"predicted_n":77,"predicted_ms":14306.237,"predicted_per_token_ms":188.23996052631577,"predicted_per_second":5.312368304816983}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3b161a02b071f0147aa3f0a9870ed40e26d6ee7300abfc3120e9eeec9dd2f96d
  repeat: 0
version: 1
