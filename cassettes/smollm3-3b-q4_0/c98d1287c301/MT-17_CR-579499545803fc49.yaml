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
        analyze the situation. Nils swims two lengths, and Petra swims six lengths.
        This means Petra swims three times as many lengths as Nils. If Nils swims
        ten lengths, Petra swims 3 * 10 = 30 lengths. The answer is 30. The answer
        is 1"}}],"created":1798211927,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":62,"prompt_tokens":1023,"total_tokens":1085,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-LmXUh3Tgm5qNsf34EppAANilMkIOaEzt","timings":{"cache_n":946,"prompt_n":77,"prompt_ms":5611.475,"prompt_per_token_ms":72.87629870129871,"prompt_per_second":13.721882392775516,"predicted_n":62,"predicted_ms":13013.352,"predicted_per_token_ms":213.3336393442623,"predicted_per_second":4.687493276136694}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 579499545803fc49c40694da0b49f3b0fe539d1430ba6bd4cde9344583ef8ada
  repeat: 0
version: 1
