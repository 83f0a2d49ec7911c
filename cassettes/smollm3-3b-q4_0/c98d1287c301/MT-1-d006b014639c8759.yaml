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
        answer is 1. Pim has lost four teeth since the spring, and his dentist says
        all is as it should be. This indicates that the teeth are indeed falling out
        naturally, which is typical for children around the age of six. The dentist
        would expect this to happen as the child''s permanent teeth are coming in."}}],"created":1798211133,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":67,"prompt_tokens":1039,"total_tokens":1106,"prompt_tokens_details":{"cached_tokens":167}},"id":"chatcmpl-4ybGgz3fJWYL8XlvdMG1a0CE2NuRoCop","timings":{"cache_n":167,"prompt_n":872,"prompt_ms":42772.198,"prompt_per_token_ms":49.05068577981651,"prompt_per_second":20.387074800317723,"predicted_n":67,"predicted_ms":8920.81,"predicted_per_token_ms":135.16378787878787,"predicted_per_second":7.398431308367739}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d006b014639c87599d1f591a1e06c479d7295672ad9cdf59473650f5395b98fa
  repeat: 0
version: 1
