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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the room was empty and no one else entered. Choice 1 fails,
        because the problem states that the room was empty and nobody else entered.
        Choice 2 fails, because the problem does not mention a window. The only way
        four people can exit the room is if one of them was already inside. Choice
        3 fits, which rules out choice 0. The answer is 3"}}],"created":1798275426,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":85,"prompt_tokens":1336,"total_tokens":1421,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-6yzeCGFXO7sliVNwIwe32m22OfuncRRX","timings":{"cache_n":1243,"prompt_n":93,"prompt_ms":5491.134,"prompt_per_token_ms":59.044451612903224,"prompt_per_second":16.936392373597148,"predicted_n":85,"predicted_ms":52084.395,"predicted_per_token_ms":620.0523214285714,"predicted_per_second":1.6127671253549167}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b4046384d981f7ab7cdfb73b40a5e709cf156c9651c5536e70309175e8d1e77d
  repeat: 0
version: 1
