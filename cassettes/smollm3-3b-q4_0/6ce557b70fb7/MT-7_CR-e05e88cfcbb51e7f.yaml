interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lotte''s
      bag is so heavy at the foot of the hill that she can hardly lift it. She calls
      at every house on the way up, and at the top it weighs almost nothing. Nothing
      was lost or stolen. Why?\nChoices: 0 = Gravity is much weaker at the top of
      the hill.; 1 = She is collecting old books from each house.; 2 = She leaves
      a newspaper at each door on her round.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because gravity is not weaker at the top of the hill. Choice 1 fails,
        because books are heavy and would not make the bag lighter. Choice 2 fails,
        because newspapers are heavy and would not make the bag lighter. The bag must
        contain something that is lighter at the top of the hill. The only thing that
        fits is that Lotte is collecting something that is lighter at the top, such
        as leaves or small stones. Choice 0 fits, which rules out choice 3. The answer
        is 0"}}],"created":1798219511,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":110,"prompt_tokens":1401,"total_tokens":1511,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-Rj11AlOii8HKRgQfRM1KEXP1JEuhTISe","timings":{"cache_n":1294,"prompt_n":107,"prompt_ms":6819.17,"prompt_per_token_ms":63.73056074766355,"prompt_per_second":15.691059175823451,"predicted_n":110,"predicted_ms":19063.905,"predicted_per_token_ms":174.8982110091743,"predicted_per_second":5.717611370807817}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e05e88cfcbb51e7f2822b368df0686ee1eb3c423eb0853c3e852f0dc35e6ebf3
  repeat: 0
version: 1
