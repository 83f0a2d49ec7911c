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
        answer is 0\n\nExplanation: The problem states that no other person passes
        through the door, windows, or walls that night. However, when morning comes,
        four people leave the room. The only way this can happen is if one of the
        three people who entered the room gave birth during the night, resulting in
        a fourth person leaving the room."}}],"created":1798216397,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":72,"prompt_tokens":882,"total_tokens":954,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-t88HXo1Lz4p9d2gBMsRP2LxKBJpOmVc6","timings":{"cache_n":788,"prompt_n":94,"prompt_ms":6145.857,"prompt_per_token_ms":65.38145744680851,"prompt_per_second":15.294856356078574,"predicted_n":72,"predicted_ms":12583.693,"predicted_per_token_ms":177.23511267605633,"predicted_per_second":5.642222835538026}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: acbf0118775a3f051d04d8d47a9b407ef634e755ce908839cbf63445b660165d
  repeat: 0
version: 1
