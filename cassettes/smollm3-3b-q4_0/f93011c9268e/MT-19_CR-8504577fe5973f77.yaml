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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: Emeka starts with 40 pounds in four banknotes.
        If each banknote is swapped for two notes of half its value, the total amount
        remains the same because the value of each note is halved, but the number
        of notes doubles. Therefore, the total amount of money Emeka has after the
        swap is still 40 pounds."}}],"created":1798216714,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":77,"prompt_tokens":862,"total_tokens":939,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-7w1fh1usNnAkC0mgxVq6j3BcpFFHJGAf","timings":{"cache_n":788,"prompt_n":74,"prompt_ms":5188.946,"prompt_per_token_ms":70.12089189189189,"prompt_per_second":14.261085006473376,"predicted_n":77,"predicted_ms":13853.106,"predicted_per_token_ms":182.2777105263158,"predicted_per_second":5.4861343008564285}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8504577fe5973f77a36f18a77edf336fb865761c0d314ad6b4a6e6cde1244555
  repeat: 0
version: 1
