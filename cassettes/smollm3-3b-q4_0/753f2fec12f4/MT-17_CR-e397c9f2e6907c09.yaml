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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the ratio of lengths done by Petra to Nils is 3:1. When Nils
        does 10 lengths, Petra does 3 times as many, which is 30. Choice 0 does not
        fit. The answer is 1"}}],"created":1798210905,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":56,"prompt_tokens":1344,"total_tokens":1400,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-U29AnvSWRKvHDSp3lVIEr7ZjX7Ylq7ee","timings":{"cache_n":1267,"prompt_n":77,"prompt_ms":5077.806,"prompt_per_token_ms":65.94553246753246,"prompt_per_second":15.164029504081094,"predicted_n":56,"predicted_ms":10974.41,"predicted_per_token_ms":199.53472727272728,"predicted_per_second":5.011658941118474}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e397c9f2e6907c090e628f50def4441b54a0a5197e7096e94b6adbf468d7fb16
  repeat: 0
version: 1
