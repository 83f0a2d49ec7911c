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
        lend books to people in different locations."}}],"created":1798217317,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":29,"prompt_tokens":1067,"total_tokens":1096,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-0r10y47QUe1Ouhp7z18ameid3Xx9GEau","timings":{"cache_n":964,"prompt_n":103,"prompt_ms":7062.206,"prompt_per_token_ms":68.56510679611651,"prompt_per_second":14.584677932079579,"predicted_n":29,"predicted_ms":5353.157,"predicted_per_token_ms":191.1841785714286,"predicted_per_second":5.230558341554339}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c08a3221182ea9d950af62a7d95d1c7153e4d8f82fbb92bc47b976855b363a11
  repeat: 0
version: 1
