interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Corin
      puts the same question to two hundred islanders, and all of them honestly reply
      that they travel by ferry. Across the island, just two per cent of people do.
      What explains his result?\nChoices: 0 = Two hundred people is the island''s
      whole population.; 1 = People said yes only to be polite to him.; 2 = He did
      all of his asking among passengers on the ferry.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the question was posed to two hundred islanders, not the
        entire population. Choice 2 fails, because the ferry is a mode of transportation,
        not a place where people would lie. Choice 1 fits, because people might say
        yes to be polite. The answer is 1"}}],"created":1798219047,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":1396,"total_tokens":1459,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-ncn94F8S5fjJuzD4gP7G9vJDLmYUMyBW","timings":{"cache_n":1294,"prompt_n":102,"prompt_ms":8784.122,"prompt_per_token_ms":86.1188431372549,"prompt_per_second":11.61186058208208,"predicted_n":63,"predicted_ms":17265.924,"predicted_per_token_ms":278.4826451612903,"predicted_per_second":3.5908880405126307}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0b347af3d362646aa6af0c5523456e22460a91557936c5ca6f910b9db84caf96
  repeat: 0
version: 1
