interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: An
      empty room is entered by three people, and no other person passes through its
      door, windows or walls that night. When morning comes, four people leave it.
      How can this be?\nChoices: 0 = A fourth person had been hiding in there all
      along.; 1 = One of them gave birth during the night.; 2 = Somebody climbed in
      through the window.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3. None of the above. The puzzle states that no other person passes
        through the door, windows, or walls that night. If someone had climbed in
        through the window, that would contradict the statement that no other person
        passed through the window. Similarly, if someone had given birth, that would
        imply the presence of another person, which is not allowed. The only logical
        conclusion is that none of the above scenarios occurred."}}],"created":1798209333,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":89,"prompt_tokens":178,"total_tokens":267,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-aYlCcZo2rwtFufnCnXHmWluEMAAQfAOb","timings":{"cache_n":85,"prompt_n":93,"prompt_ms":4778.616,"prompt_per_token_ms":51.38296774193548,"prompt_per_second":19.461701881883794,"predicted_n":89,"predicted_ms":11191.66,"predicted_per_token_ms":127.17795454545454,"predicted_per_second":7.8629979824262}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 36980a56f427a7f8f3c78ffb9b0249605161c9d5a6f5a82d121029cd58c41523
  repeat: 0
version: 1
