interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ansel
      has slept in the same bedroom every night for thirty years. In that time he
      has lived in eleven towns, some of them hundreds of miles apart. How?\nChoices:
      0 = His home is a canal boat.; 1 = His town has changed its name ten times.;
      2 = He furnishes each new bedroom exactly like the last.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, which rules out choice 3. Ansel has not moved his home, only the town.
        The answer is 0"}}],"created":1798275185,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":30,"prompt_tokens":1333,"total_tokens":1363,"prompt_tokens_details":{"cached_tokens":1244}},"id":"chatcmpl-5OTG8u89Ka5Dfr4JAdKfLYQDVcqDkIZO","timings":{"cache_n":1244,"prompt_n":89,"prompt_ms":4642.237,"prompt_per_token_ms":52.15996629213483,"prompt_per_second":19.17179153067799,"predicted_n":30,"predicted_ms":10765.494,"predicted_per_token_ms":371.2239310344828,"predicted_per_second":2.6937918501464027}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 758f9e9bea559b6af86a55835ce9277e7e8c4278c5691d2d5aaedef77301f016
  repeat: 0
version: 1
