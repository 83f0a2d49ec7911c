interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: On
      a tape made twenty years ago, Milo says, \"I am five years old.\" He plays the
      undamaged tape today. What age does the voice on it give?\nChoices: 0 = Twenty-five.;
      1 = Fifteen.; 2 = Twenty.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        question is asking for the age that the voice on the tape would say today,
        given that the tape was made twenty years ago when Milo was five years old.
        \n\nSince the tape is undamaged and the voice is Milo''s, the age he was when
        the tape was made is five years old. However, the question is asking for the
        age he would say today, twenty years later. \n\nSo, if Milo was five years
        old when the tape was made, and twenty years have passed since then, Milo
        would now be 25 years old. Therefore, the voice on the tape would say he is
        25 years old today.\n\nThe correct answer is 0 = Twenty-five."}}],"created":1798276474,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":139,"prompt_tokens":192,"total_tokens":331,"prompt_tokens_details":{"cached_tokens":120}},"id":"chatcmpl-Bzb3WpZ7TgWacUP7MIhLBKf9JlHcN8nP","timings":{"cache_n":120,"prompt_n":72,"prompt_ms":2619.745,"prompt_per_token_ms":36.38534722222222,"prompt_per_second":27.483590960188874,"predicted_n":139,"predicted_ms":38916.97,"predicted_per_token_ms":282.00702898550725,"predicted_per_second":3.546010904754404}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c776b62873af3d454b0f2dcfd93170b413c891390c5b0ba836aa90c88e13fb97
  repeat: 0
version: 1
