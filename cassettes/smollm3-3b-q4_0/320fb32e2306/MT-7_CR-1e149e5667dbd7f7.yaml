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
        because books are not heavy enough to make the bag so heavy at the bottom.
        Choice 2 fails, because newspapers are not heavy enough to make the bag so
        heavy at the bottom. The bag is heavy because it contains something heavy,
        but nothing was lost or stolen. The only way the bag could be so heavy at
        the bottom and so light at the top is if the heavy item was something that
        could be easily removed or added, such as sand or water. The answer is 3"}}],"created":1798274189,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":121,"prompt_tokens":1394,"total_tokens":1515,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-R7nDN0eDHKegu4ytx9hFrvlNSf6Bslfi","timings":{"cache_n":1287,"prompt_n":107,"prompt_ms":5473.054,"prompt_per_token_ms":51.15003738317757,"prompt_per_second":19.55032784255372,"predicted_n":121,"predicted_ms":79566.645,"predicted_per_token_ms":663.055375,"predicted_per_second":1.508169660791906}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1e149e5667dbd7f7fa528f39633ac1bafca5e3c205c12733263df3965ce8947a
  repeat: 0
version: 1
