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
        answer is 2. Mina had been holding the tag upside down, so the number 806
        was actually read as 608, which is the correct number for the locker."}}],"created":1798215881,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":38,"prompt_tokens":896,"total_tokens":934,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-XxVqdZWrAWwSg0xRd0eorGOsGKatz7By","timings":{"cache_n":788,"prompt_n":108,"prompt_ms":7354.989,"prompt_per_token_ms":68.10175,"prompt_per_second":14.683910472197852,"predicted_n":38,"predicted_ms":7212.672,"predicted_per_token_ms":194.93708108108106,"predicted_per_second":5.129860334699817}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e6937904e8821d641e2ccc055f3dfed95072e0823e26c6d971a356b2a6654434
  repeat: 0
version: 1
