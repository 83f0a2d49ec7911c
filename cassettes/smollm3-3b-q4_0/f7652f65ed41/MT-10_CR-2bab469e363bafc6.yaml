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
        0 fails, because the books are not sent by post. Choice 1 fails, because a
        library built into a bus would not have separate branches. Choice 2 fails,
        because the branches cannot be built to look alike if they are in different
        locations. The books are lent out to different locations, so the library must
        be mobile. No choice says that. The answer is 3"}}],"created":1798275237,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":80,"prompt_tokens":1346,"total_tokens":1426,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-qr9zeBRXQ7E462IYxaA2slm8zZ74OI1I","timings":{"cache_n":1243,"prompt_n":103,"prompt_ms":4816.669,"prompt_per_token_ms":46.76377669902912,"prompt_per_second":21.384072685916347,"predicted_n":80,"predicted_ms":40031.666,"predicted_per_token_ms":506.7299493670886,"predicted_per_second":1.973437728022611}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2bab469e363bafc6a97d573e98b4f6e25505e7daa039046e917396e3f1a68397
  repeat: 0
version: 1
