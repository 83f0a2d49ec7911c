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
        0 fails, because books cannot be sent by post. Choice 1 fails, because a library
        built into a bus would not have separate branches. Choice 2 fails, because
        the branches are not built to look alike, but to serve different locations.
        The answer is 3"}}],"created":1798210440,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":58,"prompt_tokens":1370,"total_tokens":1428,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-vuLjplPGAddD6mJZhz8LF2zS6zVFhXxn","timings":{"cache_n":1267,"prompt_n":103,"prompt_ms":6646.105,"prompt_per_token_ms":64.52529126213592,"prompt_per_second":15.497799086833568,"predicted_n":58,"predicted_ms":11772.362,"predicted_per_token_ms":206.53266666666664,"predicted_per_second":4.841849069880794}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6b46a41d52eabfcd568fed3e554b17174c294991e1d333644146f7b84cf80a92
  repeat: 0
version: 1
