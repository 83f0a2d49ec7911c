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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the problem states that no other person passes through the
        door, windows, or walls. Choice 1 fails, because giving birth would require
        a person to leave the room. Choice 2 fails, because the problem states that
        no other person passes through the door, windows, or walls. The only way for
        four people to leave the room is if one of them entered it before the three
        others. Choice 0 fits, which rules out choice 3. The answer is 0"}}],"created":1798275449,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":103,"prompt_tokens":1337,"total_tokens":1440,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-NjvCaZQXuT9WgBAJfRRmQtAgCLRMnNxJ","timings":{"cache_n":1243,"prompt_n":94,"prompt_ms":4912.487,"prompt_per_token_ms":52.2605,"prompt_per_second":19.134910687804364,"predicted_n":103,"predicted_ms":62429.074,"predicted_per_token_ms":612.0497450980392,"predicted_per_second":1.6338541238013558}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bfcb8213ef454ef7073db9498cc83a875513b453e64c6921daa9cb81c1d9a80b
  repeat: 0
version: 1
