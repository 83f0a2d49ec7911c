interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Nils
      and Petra swim lengths at exactly the same speed, and neither stops. When Nils
      has done two lengths, Petra has done six. How many has Petra done when Nils
      has done ten?\nChoices: 0 = Twenty.; 1 = Thirty.; 2 = Sixteen.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nLet''s
        analyze the situation. Nils swims two lengths, and Petra swims six. This means
        Petra swims three times as many lengths as Nils. If Nils swims ten lengths,
        Petra swims 3 * 10 = 30 lengths. The answer is 30. The answer is 1"}}],"created":1798218608,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":61,"prompt_tokens":1041,"total_tokens":1102,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-zazi2kEr9avd1TITyALVv28GTZ0g4Rnq","timings":{"cache_n":964,"prompt_n":77,"prompt_ms":5183.685,"prompt_per_token_ms":67.32058441558442,"prompt_per_second":14.85429766662133,"predicted_n":61,"predicted_ms":11246.56,"predicted_per_token_ms":187.44266666666667,"predicted_per_second":5.334964646967606}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bcefc3c4fdbd03d467ed6a5853c1379e4aaac8fa1ac2a1f72556cc64535e2b45
  repeat: 0
version: 1
