interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Jonna
      has a pie in four pieces, 800 grams in all. She halves each piece, and nothing
      is dropped or eaten. How heavy is all of the pie afterwards?\nChoices: 0 = 100
      grams.; 1 = 400 grams.; 2 = 1,600 grams.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because halving four pieces would not reduce the total weight to
        100 grams. Choice 1 fails, because halving each piece would not reduce the
        total weight to 400 grams. Choice 2 fails, because halving each piece would
        not increase the total weight to 1,600 grams. The pie is cut into four pieces,
        each 200 grams, and then each piece is halved, resulting in eight pieces of
        100 grams each. The total weight remains the same, 800 grams. The answer is
        3."}}],"created":1798275589,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":114,"prompt_tokens":1322,"total_tokens":1436,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-JQED7cYDOwi9NUeDu5n8SB9Ru9sZNet7","timings":{"cache_n":1243,"prompt_n":79,"prompt_ms":3988.768,"prompt_per_token_ms":50.49073417721519,"prompt_per_second":19.805614164574123,"predicted_n":114,"predicted_ms":62570.122,"predicted_per_token_ms":553.7178938053098,"predicted_per_second":1.8059737841009802}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6b477f5e6b6251543d5e9b408624c1e68ae31ba875c3cbd28b0a1ec20d03f1ae
  repeat: 0
version: 1
