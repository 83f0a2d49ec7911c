interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lotte''s
      bag is so heavy at the foot of the hill that she can hardly lift it. She calls
      at every house on the way up, and at the top it weighs almost nothing. Nothing
      was lost or stolen. Why?\nChoices: 0 = Gravity is much weaker at the top of
      the hill.; 1 = She is collecting old books from each house.; 2 = She leaves
      a newspaper at each door on her round.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because gravity is not weaker at the top of the hill. Choice 1 fails,
        because books are heavy and would not make the bag lighter. Choice 2 fails,
        because newspapers are not heavy enough to make the bag weigh almost nothing.
        The bag must contain something that is lighter at the top of the hill. The
        only thing that fits is that Lotte is collecting something that is lighter
        at the top, such as leaves or small rocks. No choice says that. The answer
        is 3"}}],"created":1798210217,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":105,"prompt_tokens":1374,"total_tokens":1479,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-zUmI2D8fStqU4GaAmdVT2WNFwOrA6uIQ","timings":{"cache_n":1267,"prompt_n":107,"prompt_ms":7820.387,"prompt_per_token_ms":73.08772897196262,"prompt_per_second":13.68218733932221,"predicted_n":105,"predicted_ms":19854.225,"predicted_per_token_ms":190.9060096153846,"predicted_per_second":5.2381797828925585}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a4523eda8f1c202a689d0ee6cc2048406caaeac1459500786cc14f7ed6825fb3
  repeat: 0
version: 1
