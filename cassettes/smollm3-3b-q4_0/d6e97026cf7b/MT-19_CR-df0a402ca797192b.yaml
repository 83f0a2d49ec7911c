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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nEmeka
        starts with 40 pounds in four banknotes. Let''s assume the four banknotes
        are of different denominations. When the bank swaps each note for two notes
        of half its value, the total amount of money remains the same because the
        value of the notes is halved, but the number of notes doubles. \n\nFor example,
        if one of the notes was 10 pounds, it would be swapped for two 5-pound notes.
        The total value remains 10 pounds. The same applies to all the notes. Therefore,
        the total amount of money Emeka has after the swap is still 40 pounds.\n\nThe
        answer is 2 = Eighty pounds. is incorrect, the correct choice is 3 = None
        of above."}}],"created":1798209694,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":149,"prompt_tokens":158,"total_tokens":307,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-Evg74rMu1cQ8JLsKV4EqfHzfKQPnFB5A","timings":{"cache_n":84,"prompt_n":74,"prompt_ms":4345.062,"prompt_per_token_ms":58.71705405405405,"prompt_per_second":17.030827178070187,"predicted_n":149,"predicted_ms":23387.131,"predicted_per_token_ms":158.0211554054054,"predicted_per_second":6.328266600978118}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: df0a402ca797192b1ef755382e35fcf07069da445e29f4ed3a0e91b3b88eea86
  repeat: 0
version: 1
