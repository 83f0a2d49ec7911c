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
        analyze the situation step by step. Nils and Petra swim at the same speed,
        so the time it takes them to swim a length is the same. When Nils has done
        two lengths, Petra has done six. This means that Petra has swum three times
        as many lengths as Nils in the same amount of time.\n\nNow, when Nils has
        done ten lengths, we need to find out how many lengths Petra has done. Since
        Petra swims three times as many lengths as Nils in the same time, we can multiply
        Nils''s number of lengths by three to find Petra''s number of lengths.\n\nTen
        lengths (Nils) * 3 = 30 lengths (Petra)\n\nThe answer is 30."}}],"created":1798209527,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":149,"prompt_tokens":161,"total_tokens":310,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-DJWsDvD8TsVPEHsbLh0whUZUn7WL6GP9","timings":{"cache_n":84,"prompt_n":77,"prompt_ms":4238.923,"prompt_per_token_ms":55.05094805194805,"prompt_per_second":18.164991437683582,"predicted_n":149,"predicted_ms":19198.497,"predicted_per_token_ms":129.71957432432433,"predicted_per_second":7.708936798542094}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9698217b38d7888d0878c0451072a2ff5d23409d45712bd74204edf8ec8a07a4
  repeat: 0
version: 1
