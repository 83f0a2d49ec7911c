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
        0 fails, because Petra has done six when Nils has done two. Petra swims three
        times as fast as Nils, so when Nils swims ten lengths, Petra swims 3 * 10
        = 30 lengths. The answer is 1"}}],"created":1798220304,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":53,"prompt_tokens":1371,"total_tokens":1424,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-eYBnhauekszcwXdR3k7JLsULxs7kzZXr","timings":{"cache_n":1294,"prompt_n":77,"prompt_ms":6054.372,"prompt_per_token_ms":78.6282077922078,"prompt_per_second":12.718082073582528,"predicted_n":53,"predicted_ms":9706.197,"predicted_per_token_ms":186.6576346153846,"predicted_per_second":5.357402080341044}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0a60fa5288714a5616a2e1c4e1a1a24a30091e6404f2d2ff4ab0ffcbe631379d
  repeat: 0
version: 1
