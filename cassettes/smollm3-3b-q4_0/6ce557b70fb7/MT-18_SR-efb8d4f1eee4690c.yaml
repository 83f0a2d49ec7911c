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
        0 fails, because the weight is slightly to the rear, not the front. Choice
        2 fails, because steering does not affect the wear of the tyres. The front
        tyre is not carrying more weight, so it will wear out sooner. The answer is
        0"}}],"created":1798220349,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":56,"prompt_tokens":1382,"total_tokens":1438,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-zmIPZHYqWBSQeaJYBJDJDTzQ0W0NonXT","timings":{"cache_n":1294,"prompt_n":88,"prompt_ms":5898.465,"prompt_per_token_ms":67.02801136363637,"prompt_per_second":14.919135741247935,"predicted_n":56,"predicted_ms":9582.812,"predicted_per_token_ms":174.23294545454544,"predicted_per_second":5.739442660463338}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: efb8d4f1eee4690c8f033c8afe36c8a38b7f5f6f582d2ddcc80878e7a43921a9
  repeat: 0
version: 1
