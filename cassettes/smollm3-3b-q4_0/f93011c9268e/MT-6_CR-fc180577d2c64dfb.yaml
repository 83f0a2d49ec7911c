interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Yusuf
      kept his back to the finish from the first second of the race to the last, and
      so did everyone that he beat. None of them found this odd. Why?\nChoices: 0
      = Yusuf looked over his shoulder because he was being chased.; 1 = They had
      all set off in the wrong direction by mistake.; 2 = It was a race between rowing
      boats.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The puzzle states that Yusuf kept his back to
        the finish from the first second of the race to the last, and so did everyone
        that he beat. None of the choices provided a logical explanation for this
        behavior. The first choice suggests Yusuf was being chased, but the puzzle
        does not mention any pursuer. The second choice suggests they started in the
        wrong direction, but the puzzle does not indicate any mistake in starting
        position. The third choice is \"None of above,\" which is the correct answer
        since none of the provided choices provide a valid explanation for the behavior
        described in the puzzle."}}],"created":1798215644,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":127,"prompt_tokens":886,"total_tokens":1013,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-19mITUy9pXQYuq9Py9w1jzMDspoaX4MF","timings":{"cache_n":788,"prompt_n":98,"prompt_ms":6785.197,"prompt_per_token_ms":69.23670408163265,"prompt_per_second":14.443206291578564,"predicted_n":127,"predicted_ms":27179.736,"predicted_per_token_ms":215.71219047619047,"predicted_per_second":4.635806617106215}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: fc180577d2c64dfb949c4b834134095ac41b58e5988934dab7a926c30cb4a544
  repeat: 0
version: 1
