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
        The answer is 3"}}],"created":1798219685,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":58,"prompt_tokens":1397,"total_tokens":1455,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-yahA1za4iT3myMvEweFS2XHmQib1pNch","timings":{"cache_n":1294,"prompt_n":103,"prompt_ms":6038.872,"prompt_per_token_ms":58.62982524271845,"prompt_per_second":17.056165456065305,"predicted_n":58,"predicted_ms":9722.189,"predicted_per_token_ms":170.56471929824562,"predicted_per_second":5.862877177146011}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8d5308b2ba7a5cd7bf7bbfd76dff04c8b678e165ceb812403ec29b5c783d5728
  repeat: 0
version: 1
