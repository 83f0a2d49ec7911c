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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because there is no mention of eating sweets. Choice 2 fails, because
        there is no mention of playing ice hockey. The dentist says all is as it should
        be, so there is no decay. The only explanation is that the teeth are falling
        out naturally, which happens to children as they grow. Since Pim has lost
        four teeth since spring, it is likely that he is a child who has reached the
        age where teeth naturally fall out. Choice 1 fits, which rules out choice
        3. The answer is 1"}}],"created":1798218854,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":112,"prompt_tokens":1387,"total_tokens":1499,"prompt_tokens_details":{"cached_tokens":173}},"id":"chatcmpl-aC2NDyvGDFoEM0Nha1lpwotmRMdKkI5u","timings":{"cache_n":173,"prompt_n":1214,"prompt_ms":80648.939,"prompt_per_token_ms":66.43240444810543,"prompt_per_second":15.05289486821395,"predicted_n":112,"predicted_ms":28179.826,"predicted_per_token_ms":253.8723063063063,"predicted_per_second":3.9389881257606056}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: fb13dd932f784e5e4205f1aed20894fa2c6c5f7b68c80a0a8fabca5f5d2878a0
  repeat: 0
version: 1
