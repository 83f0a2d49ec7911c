interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: The
      raffle caller announces number 66, and Joss runs up waving a ticket on which
      he has read 66. The caller shows him that it is a properly printed ticket from
      this raffle, but not the winner. No number was printed twice. Why?\nChoices:
      0 = His ticket is number 99, the other way up.; 1 = His ticket is left over
      from last year''s raffle.; 2 = Somebody else with number 66 got there first.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The raffle caller announced number 66, and Joss
        ran up waving a ticket on which he had read 66. The caller showed him that
        it was a properly printed ticket from this raffle, but not the winner. The
        key here is that the caller announced number 66, which means that number 66
        was the actual winning number. However, Joss''s ticket had the number 66 written
        on it, but in the opposite direction (e.g., 66 written as 66 but flipped upside
        down). Since the caller announced the winning number, Joss''s ticket was not
        the winner because the number was not correctly oriented. Therefore, the correct
        answer is 3, as none of the other choices fit the scenario."}}],"created":1798213994,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":157,"prompt_tokens":922,"total_tokens":1079,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-GRQAMUcyRNyh1aTurmeglXSjsPE5zLHv","timings":{"cache_n":805,"prompt_n":117,"prompt_ms":7160.239,"prompt_per_token_ms":61.19862393162393,"prompt_per_second":16.34023668763012,"predicted_n":157,"predicted_ms":29157.666,"predicted_per_token_ms":186.9081153846154,"predicted_per_second":5.3502224766550235}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6b3521d3b90910e488b268e536a4da8d2c7227820907aa6a72aa7ce0e526db45
  repeat: 0
version: 1
