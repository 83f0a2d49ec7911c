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
        the tag was correct. Choice 2 fails, because holding the tag upside down would
        not change the number. The key must fit locker 806, but the attendant opened
        locker 908. The only explanation is that the key was meant for locker 908,
        but the tag was misprinted. Choice 1 fits, which rules out choice 3. The answer
        is 1"}}],"created":1798210331,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":98,"prompt_tokens":1375,"total_tokens":1473,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-LRRqY5oBNduh91jKDLHSjOSWd3Sw4nDR","timings":{"cache_n":1267,"prompt_n":108,"prompt_ms":8442.867,"prompt_per_token_ms":78.17469444444444,"prompt_per_second":12.791863237926169,"predicted_n":98,"predicted_ms":18419.355,"predicted_per_token_ms":189.89025773195877,"predicted_per_second":5.266199603623471}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c16f31b8a74ad71b6760a76ca18d8242e0cb9534226ec31c3a1172a60f9fd1a5
  repeat: 0
version: 1
