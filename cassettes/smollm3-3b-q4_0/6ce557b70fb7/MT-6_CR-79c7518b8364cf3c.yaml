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
        0 fails, because Yusuf kept his back to the finish, not the start. Choice
        1 fails, because the race is not between rowing boats. A race is between runners,
        and they all started at the same point. If Yusuf kept his back to the finish,
        he must have started at the finish, and everyone else started there too. Choice
        3 fits, which rules out choice 0, 1, and 2. The answer is 3"}}],"created":1798219452,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":99,"prompt_tokens":1392,"total_tokens":1491,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-mCiz1ohUhVOxwHFQZZfhrhPx0hYEJYme","timings":{"cache_n":1294,"prompt_n":98,"prompt_ms":5722.42,"prompt_per_token_ms":58.39204081632653,"prompt_per_second":17.125621677542018,"predicted_n":99,"predicted_ms":17907.024,"predicted_per_token_ms":182.72473469387756,"predicted_per_second":5.472712830451336}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 79c7518b8364cf3c164be16cae7c6560b725faa882324d49812074c67e3b00e8
  repeat: 0
version: 1
