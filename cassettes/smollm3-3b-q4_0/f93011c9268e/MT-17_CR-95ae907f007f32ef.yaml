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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The problem states that Nils and Petra swim at
        the same speed and neither stops. When Nils has done two lengths, Petra has
        done six. This means that Petra swims twice as fast as Nils, or that for every
        length Nils swims, Petra swims two lengths. If Nils swims ten lengths, Petra
        would have swum 10 * 2 = 20 lengths. However, the given choices do not include
        20. The choices provided are 0 = Twenty, 1 = Thirty, 2 = Sixteen, 3 = None
        of above. Since 20 is not among the choices, the correct answer is 3."}}],"created":1798216620,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":141,"prompt_tokens":865,"total_tokens":1006,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-6aMaHveas3bS8cq6FBhUSY9fWo4sxrxA","timings":{"cache_n":788,"prompt_n":77,"prompt_ms":5733.129,"prompt_per_token_ms":74.45622077922077,"prompt_per_second":13.43071122244066,"predicted_n":141,"predicted_ms":24298.76,"predicted_per_token_ms":173.56257142857143,"predicted_per_second":5.761610880555223}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 95ae907f007f32ef2eca5b1ed99eaafc7976bdb550e4dc5eb069fd92984e32a3
  repeat: 0
version: 1
