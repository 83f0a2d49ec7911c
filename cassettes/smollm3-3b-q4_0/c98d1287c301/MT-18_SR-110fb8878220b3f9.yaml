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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        unicycle''s rear wheel carries more weight, so it will wear out sooner. The
        answer is 0"}}],"created":1798211945,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":1034,"total_tokens":1057,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-WxaBpOm6CAjvfoHn5XWXscQd4TVYPlfH","timings":{"cache_n":946,"prompt_n":88,"prompt_ms":5307.824,"prompt_per_token_ms":60.31618181818181,"prompt_per_second":16.57929878609389,"predicted_n":23,"predicted_ms":3784.022,"predicted_per_token_ms":172.001,"predicted_per_second":5.81391968651345}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 110fb8878220b3f9980aed29e1a2c470c6c776b8a9f26697af6e675ae672231e
  repeat: 0
version: 1
