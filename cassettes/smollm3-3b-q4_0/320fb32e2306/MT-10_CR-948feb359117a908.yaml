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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because books cannot be sent by post. Choice 1 fits, because a library
        on a bus can have branches in different locations. Choice 2 fails, because
        the branches cannot be built to look alike if they are in different locations.
        The answer is 1"}}],"created":1798274251,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":58,"prompt_tokens":1390,"total_tokens":1448,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-laUYDKtf48yZuZNeW3OId3xWXiE1HQea","timings":{"cache_n":1287,"prompt_n":103,"prompt_ms":6045.007,"prompt_per_token_ms":58.68938834951456,"prompt_per_second":17.038855372706763,"predicted_n":58,"predicted_ms":27659.587,"predicted_per_token_ms":485.25591228070175,"predicted_per_second":2.0607682970826717}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 948feb359117a908cebe0043aa12a1e9167b13143cd6f5f34ae14d2ff822a458
  repeat: 0
version: 1
