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
        0 fails, because the attendant did not use a master key. Choice 1 fails, because
        the attendant knows the key works. Choice 2 fails, because the tag is not
        upside down. The key must fit locker 806, but the attendant opens locker 908.
        The only way this can happen is if the key was meant for locker 908, but the
        tag was misprinted. Choice 1 fits, which rules out choice 3. The answer is
        1"}}],"created":1798274204,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":99,"prompt_tokens":1395,"total_tokens":1494,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-CAo8wR348s2kXfDrd6WNEGNStA9jSd4c","timings":{"cache_n":1287,"prompt_n":108,"prompt_ms":5539.064,"prompt_per_token_ms":51.287629629629635,"prompt_per_second":19.49787906404403,"predicted_n":99,"predicted_ms":51603.114,"predicted_per_token_ms":526.562387755102,"predicted_per_second":1.8991101971094224}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8f48c396b410d44704f568efed03192a6cfb88a0008fdaeb4ea3c2b82ca3c874
  repeat: 0
version: 1
