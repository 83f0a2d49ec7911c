interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Mina
      reads 806 on her key tag, but the key will not open locker 806. The attendant
      looks at the same tag, says that it is correct, and opens locker 908 with the
      key. Each key fits one locker only. What happened?\nChoices: 0 = The attendant
      used a master key.; 1 = The wrong number had been printed on the tag.; 2 = She
      had been holding the tag upside down.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        key tag had the number 908 printed upside down, so Mina read it as 806. The
        attendant saw the correct number and used the key to open locker 908. The
        answer is 2"}}],"created":1798217224,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":43,"prompt_tokens":1072,"total_tokens":1115,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-paSYAKxgbhABnr7A8OgJ68ZlK0Nr2r0j","timings":{"cache_n":964,"prompt_n":108,"prompt_ms":6744.374,"prompt_per_token_ms":62.447907407407406,"prompt_per_second":16.01334682803771,"predicted_n":43,"predicted_ms":7483.384,"predicted_per_token_ms":178.17580952380953,"predicted_per_second":5.612434160802118}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c889c51252e1025bcb48a11fe3477588dc9bb5ff479e22ddb066e9495c40a5de
  repeat: 0
version: 1
