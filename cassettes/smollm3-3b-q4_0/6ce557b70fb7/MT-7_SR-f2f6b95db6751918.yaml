interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Wim
      hates effort, yet he chooses the heaviest pack for a fortnight''s hike, on which
      everyone keeps the same pack throughout. In week two his is the lightest of
      all. How?\nChoices: 0 = His pack holds the food that the group eats.; 1 = The
      others take turns carrying it for him.; 2 = His pack holds the group''s iron
      cooking pots.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the heaviest pack would logically hold the heaviest items,
        not the food. Choice 1 fails, because the others are carrying their own packs.
        Choice 2 fits, because the cooking pots are heavy and the weightlifter''s
        pack holds them, making it the heaviest. The others, carrying their own packs,
        have lighter loads. The answer is 2"}}],"created":1798219485,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":81,"prompt_tokens":1393,"total_tokens":1474,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-au3TOw2PP3FY3DQqgv5w1yvS2JnATJ8a","timings":{"cache_n":1294,"prompt_n":99,"prompt_ms":5681.56,"prompt_per_token_ms":57.38949494949495,"prompt_per_second":17.424791782538595,"predicted_n":81,"predicted_ms":13607.895,"predicted_per_token_ms":170.0986875,"predicted_per_second":5.878940129976017}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f2f6b95db67519180960b8d46fcc7cc85a1ff72ce2506bb8699549b65e8a85bb
  repeat: 0
version: 1
