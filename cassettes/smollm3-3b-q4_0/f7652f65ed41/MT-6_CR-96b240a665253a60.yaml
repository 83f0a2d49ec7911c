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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because he was not being chased. Choice 1 fails, because they did
        not start in the wrong direction. Choice 2 fails, because rowing boats race
        in the same direction. If everyone found it odd that Yusuf kept his back to
        the finish, it must be because everyone else was also facing away from the
        finish. The only way this makes sense is if they were all racing in circles.
        The answer is 3"}}],"created":1798275113,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":92,"prompt_tokens":1341,"total_tokens":1433,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-A1PKfrNGJz7ZCKyLztXF6qBh8qOoa8um","timings":{"cache_n":1243,"prompt_n":98,"prompt_ms":5031.744,"prompt_per_token_ms":51.34432653061224,"prompt_per_second":19.476348558273237,"predicted_n":92,"predicted_ms":57859.464,"predicted_per_token_ms":635.8182857142857,"predicted_per_second":1.5727764087133609}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 96b240a665253a60ab3fdd0801048dfae81dd26f4b6ca4d11472795ebe8cabbc
  repeat: 0
version: 1
