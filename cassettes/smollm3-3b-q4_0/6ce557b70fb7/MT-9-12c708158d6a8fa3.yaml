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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the attendant uses the correct key. Choice 1 fails, because
        the attendant uses the correct key. Choice 2 fails, because the tag is not
        upside down. If the key fits only one locker, then the locker number on the
        tag must be correct. The attendant must have used the key for locker 908,
        which means the tag was for locker 908, not 806. Choice 1 fits, which rules
        out choice 3. The answer is 1"}}],"created":1798219587,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":102,"prompt_tokens":1402,"total_tokens":1504,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-TOGk3aS8I9PsviK7RbIN26RRsQS4g6K5","timings":{"cache_n":1294,"prompt_n":108,"prompt_ms":7187.067,"prompt_per_token_ms":66.54691666666666,"prompt_per_second":15.026992234801762,"predicted_n":102,"predicted_ms":17462.367,"predicted_per_token_ms":172.89472277227722,"predicted_per_second":5.783866528518156}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 12c708158d6a8fa33dd753c67fb6dfe3c04906fc9a679f42859af0b40b85e915
  repeat: 0
version: 1
