interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Each
      day Kasper commutes by unicycle, with his weight slightly to the rear. Of its
      tyres, which one will need replacing sooner than the other?\nChoices: 0 = The
      back one, because it carries more weight.; 1 = The two will wear out together.;
      2 = The front one, because it does the steering.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the front wheel does not carry more weight. Choice 1 fails,
        because the unicycle''s front wheel is not involved in steering, but it is
        still part of the unicycle''s structure. Choice 2 fails, because steering
        does not affect the wear of the wheels. The unicycle''s front wheel is not
        under more stress than the back wheel, so they will wear out at the same rate.
        The answer is 3"}}],"created":1798275552,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":93,"prompt_tokens":1331,"total_tokens":1424,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-1c9do3XDZm6eOxoYYLDGDenIvQhSUfR7","timings":{"cache_n":1243,"prompt_n":88,"prompt_ms":4697.125,"prompt_per_token_ms":53.37642045454545,"prompt_per_second":18.734864411741224,"predicted_n":93,"predicted_ms":51263.383,"predicted_per_token_ms":557.2106847826087,"predicted_per_second":1.7946533103365419}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: fb6591bc140e0eb06c0ad24dcd73c2feb69a7828d8435e02940b36be4d3e5e67
  repeat: 0
version: 1
