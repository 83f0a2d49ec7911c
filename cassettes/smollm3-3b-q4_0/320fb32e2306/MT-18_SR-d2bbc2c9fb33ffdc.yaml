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
        0 fails, because the front wheel is not carrying more weight. Choice 1 fails,
        because the unicycle''s steering is not dependent on the front wheel''s wear.
        The front wheel does not carry any significant weight, so it will wear out
        sooner. The answer is 0"}}],"created":1798274554,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":59,"prompt_tokens":1375,"total_tokens":1434,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-V86QmD54CIqYpfZDd6IMnMxsPqWXKwfY","timings":{"cache_n":1287,"prompt_n":88,"prompt_ms":4567.757,"prompt_per_token_ms":51.90632954545454,"prompt_per_second":19.2654731851979,"predicted_n":59,"predicted_ms":31166.153,"predicted_per_token_ms":537.3474655172414,"predicted_per_second":1.8609932384019292}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d2bbc2c9fb33ffdcc9cf7ee3aea52c893bb0ef491f7312dfab722af9a1ec0545
  repeat: 0
version: 1
