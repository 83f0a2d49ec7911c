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
        0 fails, because Emeka started with forty pounds. Choice 1 fails, because
        the total amount cannot decrease. Choice 2 fails, because the total amount
        cannot increase to eighty pounds. The banknotes are swapped for two notes
        of half their value, so the total amount remains the same. No choice says
        that. The answer is 3"}}],"created":1798275584,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":72,"prompt_tokens":1317,"total_tokens":1389,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-4KI9u3TmvUcssB8YDmuNKCaVZnIgWt5t","timings":{"cache_n":1243,"prompt_n":74,"prompt_ms":4575.981,"prompt_per_token_ms":61.837581081081076,"prompt_per_second":16.171395816547317,"predicted_n":72,"predicted_ms":36493.429,"predicted_per_token_ms":513.9919577464789,"predicted_per_second":1.9455557327868533}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b01ffb6b3ba5eeb7e71aa07ad5b01052c059247d7ebbd4523d7c71859d9da1cd
  repeat: 0
version: 1
