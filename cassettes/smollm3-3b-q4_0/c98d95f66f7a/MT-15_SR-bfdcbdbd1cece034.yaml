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
        answer is 0. The three people entered the room, and no one else entered or
        exited during the night. However, when morning came, four people left the
        room. This can only happen if one of the three people who entered the room
        gave birth overnight, resulting in a fourth person leaving the room."}}],"created":1798218509,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":64,"prompt_tokens":1058,"total_tokens":1122,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-rBTnzzv7OZkZYr0Chbgc8FUscCuXSOA7","timings":{"cache_n":964,"prompt_n":94,"prompt_ms":6074.73,"prompt_per_token_ms":64.62478723404254,"prompt_per_second":15.473938759418115,"predicted_n":64,"predicted_ms":10829.931,"predicted_per_token_ms":171.90366666666668,"predicted_per_second":5.817211577802296}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bfdcbdbd1cece0341f43a52dd90a64e08aac246fa44f3869558e77005313ba37
  repeat: 0
version: 1
