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
        the total amount of money does not increase to eighty pounds. The correct
        answer is not listed, so the answer is 3. The answer is 3"}}],"created":1798211028,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":1341,"total_tokens":1409,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-1rshk5Rbq7A9Fx42cpCVOcVgcy8jrf1I","timings":{"cache_n":1267,"prompt_n":74,"prompt_ms":5086.704,"prompt_per_token_ms":68.73924324324324,"prompt_per_second":14.547730711281806,"predicted_n":68,"predicted_ms":12487.988,"predicted_per_token_ms":186.3878805970149,"predicted_per_second":5.365155700021493}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2e953fb5c941f1f7ddf4199a554917b24b51e256d6c7efea4a49f20b2789c764
  repeat: 0
version: 1
