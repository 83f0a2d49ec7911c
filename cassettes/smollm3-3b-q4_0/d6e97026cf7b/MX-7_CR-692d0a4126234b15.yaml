interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: After
      the final, the board shows a number beside each of eight names. Adaeze''s is
      the smallest, and she gets the gold medal. Why?\nChoices: 0 = The numbers are
      the times of a sprint.; 1 = The numbers are the distances of a long jump.; 2
      = Gold is given to the athlete who did worst.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. The numbers are the distances of a long jump. Since Adaeze''s
        is the smallest, she got the gold medal because the smallest distance in a
        long jump is the best performance."}}],"created":1798275685,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":174,"total_tokens":218,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-WP1o6Qslf1LwyZBp5FFhScZzJTUwmMQS","timings":{"cache_n":84,"prompt_n":90,"prompt_ms":2620.139,"prompt_per_token_ms":29.112655555555556,"prompt_per_second":34.34932268860545,"predicted_n":44,"predicted_ms":13681.357,"predicted_per_token_ms":318.1710930232558,"predicted_per_second":3.1429630847290952}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 692d0a4126234b15671fffea6a4f482d8f59d9a067c2b5d1281ed06875c94d8e
  repeat: 0
version: 1
