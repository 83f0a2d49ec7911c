interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Three
      people go into a room that was empty, and the only door stays shut all night.
      Nobody else gets in by any opening. In the morning four people come out. How?\nChoices:
      0 = One of them gave birth during the night.; 1 = A fourth person had been hiding
      in there all along.; 2 = Somebody climbed in through the window.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. The fourth person had been hiding in the room all night."}}],"created":1798211802,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":1039,"total_tokens":1058,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-MTgqoYwIwXzjwlwReazpGizcJOo16b7g","timings":{"cache_n":946,"prompt_n":93,"prompt_ms":5894.773,"prompt_per_token_ms":63.3846559139785,"prompt_per_second":15.776688941202655,"predicted_n":19,"predicted_ms":3274.286,"predicted_per_token_ms":181.90477777777778,"predicted_per_second":5.497381719251159}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2de141659b207f502f2c35a6d81da7efa7f1af7fa994eb136f7359003d89021e
  repeat: 0
version: 1
