interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Emeka
      has forty pounds in four banknotes. The bank swaps each note for two notes of
      half its value, and charges nothing. How much money does he have now?\nChoices:
      0 = Twenty pounds.; 1 = Five pounds.; 2 = Eighty pounds.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because 4 * 10 = 40, and 2 * 5 = 10, so 4 * 10 = 40 * 2 = 80. Choice
        1 fails, because 4 * 2.5 = 10, and 2 * 2.5 = 5, so 4 * 2.5 = 10 * 2 = 20.
        Choice 2 fails, because 4 * 2.5 = 10, and 2 * 2.5 = 5, so 4 * 2.5 = 10 * 2
        = 20, but the correct calculation is 4 * 2 * 5 = 80. Choice 3 fails, because
        the correct answer is 80. The answer is 2. Wait, no, the correct answer is
        80, which is choice 2. The answer is 2."}}],"created":1798220453,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":195,"prompt_tokens":1368,"total_tokens":1563,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-OFdf2xkj1sKACtZNjHoGGoIgVCbYY45D","timings":{"cache_n":1294,"prompt_n":74,"prompt_ms":5161.255,"prompt_per_token_ms":69.7466891891892,"prompt_per_second":14.337598122937154,"predicted_n":195,"predicted_ms":34385.508,"predicted_per_token_ms":177.24488659793815,"predicted_per_second":5.641911703034895}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8631473ab90ad8e7ad23b6d9fa41e6a5362c7dc97b0f56c9e04e7d6ffef29b59
  repeat: 0
version: 1
