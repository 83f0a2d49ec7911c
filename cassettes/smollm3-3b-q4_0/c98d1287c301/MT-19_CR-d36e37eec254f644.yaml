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
        starts with four banknotes totaling forty pounds. Each banknote is swapped
        for two notes of half its value. Let''s denote the value of each banknote
        as x. Initially, 4x = 40 pounds, so x = 10 pounds. After the swap, each x
        becomes 0.5x, and he gets two of them. So, for each original note, he now
        has 2 * 0.5x = x pounds. Since he had four notes, he now has 4 * x = 4 * 10
        = 40 pounds. The total amount remains the same because the value of the notes
        is halved, but the number of notes doubles, keeping the total value constant.
        The answer is 3"}}],"created":1798212130,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":154,"prompt_tokens":1020,"total_tokens":1174,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-ES3ysx7pqNxYFzLn0RdAlp4KqMSl55tY","timings":{"cache_n":946,"prompt_n":74,"prompt_ms":4815.667,"prompt_per_token_ms":65.07658108108109,"prompt_per_second":15.366511014985047,"predicted_n":154,"predicted_ms":23494.527,"predicted_per_token_ms":153.559,"predicted_per_second":6.5121549371902665}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d36e37eec254f6445d771187642a3289905c0949967cdd12d6611bf4b560e045
  repeat: 0
version: 1
