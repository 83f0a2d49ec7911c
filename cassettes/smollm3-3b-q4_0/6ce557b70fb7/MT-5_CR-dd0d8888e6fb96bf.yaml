interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Just
      after breakfast on Tuesday, Kiri telephones her uncle. He picks up at once and
      correctly says that it is Monday evening. How?\nChoices: 0 = He has forgotten
      to turn the page of his calendar.; 1 = She is hearing a message that he recorded
      the night before.; 2 = He lives on the far side of the world.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because if she called on Tuesday, he would not have forgotten to
        turn the page of his calendar. Choice 1 fails, because he would not have recorded
        a message for Monday evening. Choice 2 fails, because the time difference
        would not make him think it was Monday evening. The only way he could think
        it was Monday evening is if he was in a time zone that is 24 hours behind
        the current time. Choice 2 fits, which rules out choice 3. The answer is 2"}}],"created":1798219385,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":107,"prompt_tokens":1385,"total_tokens":1492,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-O7g3sJ70SnIxhV6dXtIi9qGx3gf38VvC","timings":{"cache_n":1294,"prompt_n":91,"prompt_ms":8646.148,"prompt_per_token_ms":95.01261538461537,"prompt_per_second":10.524918148521168,"predicted_n":107,"predicted_ms":23724.025,"predicted_per_token_ms":223.8115566037736,"predicted_per_second":4.468044524485199}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: dd0d8888e6fb96bfb743406fcf8cbd2ad789de74a06af70327df393939e2c43e
  repeat: 0
version: 1
