interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Bea
      sits at one desk all week, beside the same shelves of books. On Monday she lends
      them out in a fishing port, and on Tuesday in a hill village forty miles away.
      Borrowers always come in person. How?\nChoices: 0 = She sends the books out
      by post.; 1 = She runs a library that is built into a bus.; 2 = The two branches
      were built to look alike.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. The two branches were built to look alike."}}],"created":1798209109,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":187,"total_tokens":203,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-TZ7ltLNKxCQn4CmYQkwF4FHw48Drvt2q","timings":{"cache_n":84,"prompt_n":103,"prompt_ms":5176.824,"prompt_per_token_ms":50.26042718446602,"prompt_per_second":19.8963688933601,"predicted_n":16,"predicted_ms":1858.607,"predicted_per_token_ms":123.90713333333333,"predicted_per_second":8.07056037128882}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3fcde876980799ebae151e4ed10a6aebad3b1cf80f8027370bdae5b264e13edb
  repeat: 0
version: 1
