interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Three
      people go into a room that was empty, and the only door stays shut all night.
      Nobody else gets in by any opening. In the morning four people come out. How?\nChoices:
      0 = One of them gave birth during the night.; 1 = A fourth person had been hiding
      in there all along.; 2 = Somebody climbed in through the window.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: The problem states that the room was empty and
        nobody else got in by any opening. However, in the morning, four people came
        out. This implies that one of the three people who entered the room during
        the night must have given birth to a fourth person who was then born and emerged
        from the room. This is the only logical explanation that fits the given conditions."}}],"created":1798214508,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":82,"prompt_tokens":898,"total_tokens":980,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-HSZYrXMhQlyfFgtrCbVk0KS5Sjwuhrq4","timings":{"cache_n":805,"prompt_n":93,"prompt_ms":6440.904,"prompt_per_token_ms":69.25703225806453,"prompt_per_second":14.438966952465055,"predicted_n":82,"predicted_ms":16403.569,"predicted_per_token_ms":202.5131975308642,"predicted_per_second":4.937949783976889}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f6173ee1c7daa223a3293102b82fc3d317907ffc7620c14d4aee76066710c193
  repeat: 0
version: 1
