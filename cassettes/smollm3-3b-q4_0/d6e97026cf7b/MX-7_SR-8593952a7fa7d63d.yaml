interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: All
      fifty-nine of Imre''s rivals end the tournament with a higher score than his.
      Without a word of protest from anyone, he is named champion. How come?\nChoices:
      0 = They are playing golf, where fewer strokes are better.; 1 = It is a consolation
      prize for coming last.; 2 = The judges misread the scoreboard, to general outrage.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0 = They are playing golf, where fewer strokes are better."}}],"created":1798275680,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":178,"total_tokens":196,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-TXfe9FvEewKsTvzJGO62aXDfvWtwtJwh","timings":{"cache_n":84,"prompt_n":94,"prompt_ms":3170.56,"prompt_per_token_ms":33.72936170212766,"prompt_per_second":29.64775938635446,"predicted_n":18,"predicted_ms":4216.077,"predicted_per_token_ms":248.0045294117647,"predicted_per_second":4.032184421679205}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8593952a7fa7d63d8872dcb59ee80a786db3f86b432d16e4d9742a32fc187246
  repeat: 0
version: 1
