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
        answer is 1. Pim has lost his milk teeth, which typically fall out around
        the age of six. Since the dentist says all is as it should be, it''s reasonable
        to assume that Pim is six years old."}}],"created":1798216829,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":49,"prompt_tokens":1057,"total_tokens":1106,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-nTXGnutwRcLI79SGK8d6e4SfuDsR4Yal","timings":{"cache_n":85,"prompt_n":972,"prompt_ms":55632.074,"prompt_per_token_ms":57.234644032921814,"prompt_per_second":17.471935344348296,"predicted_n":49,"predicted_ms":8674.505,"predicted_per_token_ms":180.71885416666666,"predicted_per_second":5.53345695229872}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 990bb85175c785344be9e2fc5780bfebf49c7990eb16443815382ec327446a84
  repeat: 0
version: 1
