interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ansel
      has slept in the same bedroom every night for thirty years. In that time he
      has lived in eleven towns, some of them hundreds of miles apart. How?\nChoices:
      0 = His home is a canal boat.; 1 = His town has changed its name ten times.;
      2 = He furnishes each new bedroom exactly like the last.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because a canal boat does not have a bedroom. Choice 1 fails, because
        the question does not suggest that the town''s name changed ten times. Choice
        2 fails, because the question does not mention that the new bedrooms are exactly
        like the last. The answer is 3"}}],"created":1798219646,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":62,"prompt_tokens":1384,"total_tokens":1446,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-iZ5uY0rTpp0COC8fduCIM43mR8UVaCgx","timings":{"cache_n":1294,"prompt_n":90,"prompt_ms":5660.097,"prompt_per_token_ms":62.889966666666666,"prompt_per_second":15.900787566008145,"predicted_n":62,"predicted_ms":9966.906,"predicted_per_token_ms":163.39190163934427,"predicted_per_second":6.1202543698114535}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f7cd160a91339511a6866bf4afd3d803a7ca860b22305ca164023fbf5c22a117
  repeat: 0
version: 1
