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
        answer is 2\n\nExplanation: Emeka starts with 40 pounds in four banknotes.
        If each note is swapped for two notes of half its value, the total amount
        remains the same because the value of the notes is halved but the number of
        notes is doubled. So, 4 notes * (2 * 0.5) = 4 notes * 1 note = 4 notes. The
        total amount of money Emeka has after the swap is still 40 pounds."}}],"created":1798215139,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":101,"prompt_tokens":879,"total_tokens":980,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-mX33C5gZnCtqwSbujM1HjZmreV2xQ9Zy","timings":{"cache_n":805,"prompt_n":74,"prompt_ms":4873.749,"prompt_per_token_ms":65.86147297297298,"prompt_per_second":15.183383469275912,"predicted_n":101,"predicted_ms":17361.975,"predicted_per_token_ms":173.61974999999998,"predicted_per_second":5.7597133966613825}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 683f0e7233bba7851e5693ac540b8c1b7bbbd89ee020ecb144d4af4b9d3a6d28
  repeat: 0
version: 1
