interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Pim
      has lost four teeth since the spring. He has had no accident, no fight and no
      decay, and his dentist says that all is just as it should be. Why?\nChoices:
      0 = He eats far too many sweets.; 1 = He is six, and they were his milk teeth.;
      2 = He plays ice hockey without a mouthguard.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. He is six, and they were his milk teeth."}}],"created":1798208652,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":177,"total_tokens":195,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-TBSO1z9DM1xnOTusK1HMdypLSQc4dQb4","timings":{"cache_n":0,"prompt_n":177,"prompt_ms":8793.878,"prompt_per_token_ms":49.68292655367232,"prompt_per_second":20.127638795989665,"predicted_n":18,"predicted_ms":3163.418,"predicted_per_token_ms":186.0834117647059,"predicted_per_second":5.373934143385414}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8a90526530cb66ed2bdd6705d693ad5bed913c43942d4336f65e91697377812b
  repeat: 0
version: 1
