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
        answer is 1. The wrong number had been printed on the tag."}}],"created":1798209074,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":192,"total_tokens":209,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-M2MXXLWBCPizPVEvJx1OOyyurs1kMGZF","timings":{"cache_n":84,"prompt_n":108,"prompt_ms":5558.269,"prompt_per_token_ms":51.46545370370371,"prompt_per_second":19.430509750427696,"predicted_n":17,"predicted_ms":1968.453,"predicted_per_token_ms":123.0283125,"predicted_per_second":8.128210325570384}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 65b4a140e2544cd69e6ba553e56a59a72cde8c80c3bb445db0c0e182a61f2428
  repeat: 0
version: 1
