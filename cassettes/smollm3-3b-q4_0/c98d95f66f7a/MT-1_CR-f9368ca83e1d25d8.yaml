interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Over
      a few days Sasha''s whole skin comes off, from nose to tail, in one piece. Sasha
      is neither hurt nor ill, and the vet is pleased. Why?\nChoices: 0 = Sasha is
      a puppy with a skin infection.; 1 = Sasha has a very bad case of sunburn.; 2
      = Sasha is a snake that has outgrown its skin.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. Sasha is a snake that has outgrown its skin."}}],"created":1798216848,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":1058,"total_tokens":1076,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-OOl0pZTPIRTZh1ntLGiNyOiowjFIDxen","timings":{"cache_n":964,"prompt_n":94,"prompt_ms":6377.024,"prompt_per_token_ms":67.84068085106384,"prompt_per_second":14.740418100982525,"predicted_n":18,"predicted_ms":2885.154,"predicted_per_token_ms":169.71494117647057,"predicted_per_second":5.892233135562261}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f9368ca83e1d25d8d22493715c81fbbe47580dbf8b58e23dddc45bf96860a794
  repeat: 0
version: 1
