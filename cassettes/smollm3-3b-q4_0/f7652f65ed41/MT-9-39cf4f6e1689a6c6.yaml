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
        0 fails, because the attendant uses the correct key for locker 908. Choice
        1 fails, because the tag is correct for locker 806. Choice 2 fails, because
        the tag is not upside down. If the key fits only one locker, then the tag
        must have the correct number for the locker it opens. The attendant must have
        used a master key, which fits all the locks. The answer is 0"}}],"created":1798275192,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":88,"prompt_tokens":1351,"total_tokens":1439,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-6tFZIb8NU8w1Z1yIO0KZop3rshSgR7JG","timings":{"cache_n":1243,"prompt_n":108,"prompt_ms":5759.053,"prompt_per_token_ms":53.32456481481481,"prompt_per_second":18.753083189197945,"predicted_n":88,"predicted_ms":50561.344,"predicted_per_token_ms":581.1648735632184,"predicted_per_second":1.7206821084502817}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 39cf4f6e1689a6c6daf9b9f56f93ef71cfa54313cefced76fa2e067622498635
  repeat: 0
version: 1
