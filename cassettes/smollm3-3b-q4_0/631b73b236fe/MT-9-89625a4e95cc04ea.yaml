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
        answer is 2. Mina was holding the tag upside down, so she was reading the
        number incorrectly. The key actually fits locker 908, not 806."}}],"created":1798213838,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":36,"prompt_tokens":913,"total_tokens":949,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-w3XDFrigZb6nBnvlPQGznsTsjuLijlrE","timings":{"cache_n":805,"prompt_n":108,"prompt_ms":6630.356,"prompt_per_token_ms":61.392185185185184,"prompt_per_second":16.288718132178726,"predicted_n":36,"predicted_ms":5884.828,"predicted_per_token_ms":168.13794285714286,"predicted_per_second":5.947497530938882}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 89625a4e95cc04ea6d18daedee15e64ee714d25e0623e641c5ead8f69391bd7f
  repeat: 0
version: 1
