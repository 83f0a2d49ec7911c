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
        0 fails, because the ratio of lengths done is 3:1, not 2:6. Choice 1 fails,
        because the ratio is not 5:10. Choice 2 fails, because the ratio is 3:1, not
        10:16. The ratio of lengths done is 3:1, so when Nils does ten lengths, Petra
        does thirty. The answer is 1"}}],"created":1798274517,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":87,"prompt_tokens":1364,"total_tokens":1451,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-zNOhOcUtmivAGSEwnsEAheDFnRckXPPZ","timings":{"cache_n":1287,"prompt_n":77,"prompt_ms":2944.17,"prompt_per_token_ms":38.23597402597402,"prompt_per_second":26.153381088727894,"predicted_n":87,"predicted_ms":37625.182,"predicted_per_token_ms":437.50211627906975,"predicted_per_second":2.285703229289363}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4ea4775d0714119c3934a2e33c47e8994fc28ebcaa82c9a5048f90ea1218bef7
  repeat: 0
version: 1
