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
        answer is 1. Bea runs a library that is built into a bus, allowing her to
        lend books to people in different locations."}}],"created":1798211626,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":29,"prompt_tokens":1049,"total_tokens":1078,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-VHCIxs65CJQ4Og50fhYaiYNmfhN2aBv2","timings":{"cache_n":946,"prompt_n":103,"prompt_ms":7313.803,"prompt_per_token_ms":71.00779611650485,"prompt_per_second":14.08296067039268,"predicted_n":29,"predicted_ms":5744.21,"predicted_per_token_ms":205.15035714285713,"predicted_per_second":4.874473600373245}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 70ac4998795b57f91d73e0c4c529e6b5e465d5fd6546ed457007bf9d32d046cd
  repeat: 0
version: 1
