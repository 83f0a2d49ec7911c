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
        no one else got in by any opening. However, in the morning, four people came
        out. This implies that one of the three people who entered the room during
        the night must have given birth to a fourth person, who then exited the room
        in the morning."}}],"created":1798216378,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":71,"prompt_tokens":881,"total_tokens":952,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-beiCT7yiFTSMVkM5MUOLpsXe1iTjXFgu","timings":{"cache_n":788,"prompt_n":93,"prompt_ms":6682.802,"prompt_per_token_ms":71.85808602150537,"prompt_per_second":13.916318334734441,"predicted_n":71,"predicted_ms":13080.475,"predicted_per_token_ms":186.86392857142857,"predicted_per_second":5.351487617995524}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e22b00b8e4059d2a292c687c5fef01321cf4258e82e55aad5be3a266df92d8d9
  repeat: 0
version: 1
