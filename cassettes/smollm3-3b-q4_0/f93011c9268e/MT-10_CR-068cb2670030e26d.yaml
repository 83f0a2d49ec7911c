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
        answer is 3\n\nExplanation: The question states that Bea sits at one desk
        all week, beside the same shelves of books. However, she lends them out in
        different locations each day. This is impossible if the books are physically
        located at the desk, as they cannot be in two places at once. Therefore, the
        only logical explanation is that the books are not physically located at the
        desk, and Bea is not physically lending them out from the desk. The given
        choices do not include the correct answer, so the answer is 3."}}],"created":1798216006,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":110,"prompt_tokens":891,"total_tokens":1001,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-dhvwRLTxo3mFiH1N9QddupAzpwFj3hGX","timings":{"cache_n":788,"prompt_n":103,"prompt_ms":8389.617,"prompt_per_token_ms":81.45259223300971,"prompt_per_second":12.277080109854836,"predicted_n":110,"predicted_ms":23364.582,"predicted_per_token_ms":214.35396330275228,"predicted_per_second":4.66518082797287}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 068cb2670030e26d437b156e66423dbd176328b275b780f4a1a7ce3fd8560094
  repeat: 0
version: 1
