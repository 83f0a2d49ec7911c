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
        0 fails, because the total amount of money does not decrease. Choice 1 fails,
        because the total amount of money does not decrease. Choice 2 fails, because
        the total amount of money does not decrease. The banknotes are swapped for
        two notes of half their value, so each pound becomes two half-pounds. Since
        there are four notes, the total number of notes becomes 4 * 2 = 8. The total
        value remains the same, as each pound is still worth a pound. Therefore, the
        answer is 3. The answer is 3"}}],"created":1798274629,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":118,"prompt_tokens":1361,"total_tokens":1479,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-zqtUxIPJxhRUlcxWyQibSvINsbgbArry","timings":{"cache_n":1287,"prompt_n":74,"prompt_ms":3423.486,"prompt_per_token_ms":46.26332432432432,"prompt_per_second":21.615394367028227,"predicted_n":118,"predicted_ms":57817.604,"predicted_per_token_ms":494.16755555555557,"predicted_per_second":2.023605128984591}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ebd58c9cc411acc1c1fd8647901827f772f364b24ff5973ff012e2b472031295
  repeat: 0
version: 1
