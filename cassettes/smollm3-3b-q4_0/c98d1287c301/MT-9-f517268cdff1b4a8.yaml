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
        key tag has the number 806, but the key opens locker 908. This suggests that
        the key tag was printed upside down. The attendant saw the tag correctly and
        used the key to open locker 908. The answer is 2"}}],"created":1798211534,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":50,"prompt_tokens":1054,"total_tokens":1104,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-r7CJPhBbqeQWbfWptTk6kKykJEgn3qKu","timings":{"cache_n":946,"prompt_n":108,"prompt_ms":6629.121,"prompt_per_token_ms":61.38075,"prompt_per_second":16.291752707485653,"predicted_n":50,"predicted_ms":9108.734,"predicted_per_token_ms":185.8925306122449,"predicted_per_second":5.379452292711589}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f517268cdff1b4a811bb304c4d3874adf508952f0499c300700e2f3af70760da
  repeat: 0
version: 1
