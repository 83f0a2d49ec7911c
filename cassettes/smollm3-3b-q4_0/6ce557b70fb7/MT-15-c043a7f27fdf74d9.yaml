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
        0 fails, because the room was empty and no one gave birth. Choice 1 fails,
        because the problem states that the room was empty and no one else got in.
        Choice 2 fails, because the problem states that the room was empty and no
        one climbed in through the window. The only way for four people to come out
        is if one of them was already inside the room. Choice 1 fits, which rules
        out choice 3. The answer is 1"}}],"created":1798220042,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":98,"prompt_tokens":1387,"total_tokens":1485,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-wlmQ3xHWdDpCBbNROpuXvBVG2VGMyhjK","timings":{"cache_n":1294,"prompt_n":93,"prompt_ms":6434.86,"prompt_per_token_ms":69.19204301075268,"prompt_per_second":14.452528881747234,"predicted_n":98,"predicted_ms":17606.359,"predicted_per_token_ms":181.5088556701031,"predicted_per_second":5.509373062312315}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c043a7f27fdf74d9f5d2b332842d4b5ebff383db3224926b5a5b3e6e207fee23
  repeat: 0
version: 1
