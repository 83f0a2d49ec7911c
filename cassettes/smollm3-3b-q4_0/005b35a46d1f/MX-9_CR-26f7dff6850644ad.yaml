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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the voice on the tape is not twenty-five years old. Choice
        1 fails, because the voice is not fifteen years old. Choice 2 fails, because
        the voice is not twenty years old. Choice 3 fits, because the voice on the
        tape is twenty years old, as the tape was made twenty years ago and the voice
        says \"I am five years old\" at that time. The answer is 3"}}],"created":1798276331,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":91,"prompt_tokens":779,"total_tokens":870,"prompt_tokens_details":{"cached_tokens":707}},"id":"chatcmpl-Hu2Ik63FoUO8g8G4D6kk766e8hHKTxPj","timings":{"cache_n":707,"prompt_n":72,"prompt_ms":3120.158,"prompt_per_token_ms":43.33552777777778,"prompt_per_second":23.075754497047903,"predicted_n":91,"predicted_ms":62274.996,"predicted_per_token_ms":691.9444,"predicted_per_second":1.445202822654537}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 26f7dff6850644ad54be607348ec8ecaa10c4cd26351c6f762c3f4685dc75061
  repeat: 0
version: 1
