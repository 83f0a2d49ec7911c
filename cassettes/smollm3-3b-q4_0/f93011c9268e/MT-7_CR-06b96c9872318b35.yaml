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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The question states that nothing was lost or stolen,
        but the bag becomes significantly lighter at the top of the hill. This suggests
        that the weight of the bag is not due to physical objects being inside it,
        but rather due to something else. The options provided do not include any
        plausible explanation that fits the given conditions. Therefore, the correct
        answer is \"None of above.\""}}],"created":1798215802,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":83,"prompt_tokens":895,"total_tokens":978,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-OyaQpUN72whme1jlDTdQC7RlGzLWrrGX","timings":{"cache_n":788,"prompt_n":107,"prompt_ms":6670.009,"prompt_per_token_ms":62.33653271028037,"prompt_per_second":16.04195736467522,"predicted_n":83,"predicted_ms":14008.68,"predicted_per_token_ms":170.83756097560976,"predicted_per_second":5.853513678662087}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 06b96c9872318b35285b75e42f08ea4b3d76a066bc7ed1ed7763b90478e6f7bf
  repeat: 0
version: 1
