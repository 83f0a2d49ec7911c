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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Corin asked two hundred islanders, but the question
        is about the percentage of people who travel by ferry. If only 2% of the island''s
        population travels by ferry, then the majority of the islanders (98%) do not
        travel by ferry. When Corin asked the two hundred islanders, he likely included
        people who do not travel by ferry. Since 98% of the islanders do not travel
        by ferry, when he asked them, they all said they travel by ferry, because
        they were honest and believed that they did. This is a classic example of
        a false majority, where the majority of the population does not have the characteristic
        in question, but the sample taken happens to be from the majority."}}],"created":1798215373,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":154,"prompt_tokens":890,"total_tokens":1044,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-dSUPhLs5ZzT02Rogc7gYz4hHsxUlvIBY","timings":{"cache_n":788,"prompt_n":102,"prompt_ms":6023.132,"prompt_per_token_ms":59.05031372549019,"prompt_per_second":16.934711044021615,"predicted_n":154,"predicted_ms":28557.863,"predicted_per_token_ms":186.65269934640523,"predicted_per_second":5.357543734977649}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 58a14e92ef0a2c47c7880c2c500ec7f2305ef1692340643f3fdeada44558098d
  repeat: 0
version: 1
