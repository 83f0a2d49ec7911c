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
        answer is 1\n\nExplanation: Bea lends out the books in person, which means
        she must be traveling between the two locations to lend the books. The only
        way she can do this without sending the books by post is if she has a mobile
        library, such as a library built into a bus. This allows her to travel to
        the fishing port and the hill village, lending the books in person."}}],"created":1798214052,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":82,"prompt_tokens":908,"total_tokens":990,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-ssfqgbGoDW9gM01te0ZBSTySPqrs6bLJ","timings":{"cache_n":805,"prompt_n":103,"prompt_ms":6310.22,"prompt_per_token_ms":61.26427184466019,"prompt_per_second":16.32272725832063,"predicted_n":82,"predicted_ms":13223.99,"predicted_per_token_ms":163.25913580246913,"predicted_per_second":6.125231492159326}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 128b8cab0ec3a799c44dfa92273d9623ac4b5f2ee8f0dc605f8d5fd277ed2592
  repeat: 0
version: 1
