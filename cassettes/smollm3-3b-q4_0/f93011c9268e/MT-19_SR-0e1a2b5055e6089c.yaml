interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Jonna
      has a pie in four pieces, 800 grams in all. She halves each piece, and nothing
      is dropped or eaten. How heavy is all of the pie afterwards?\nChoices: 0 = 100
      grams.; 1 = 400 grams.; 2 = 1,600 grams.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Initially, the pie is 800 grams. When Jonna halves
        each piece, she is dividing the total weight by 2. So, 800 grams / 2 = 400
        grams. Therefore, the pie remains the same weight, 400 grams, after being
        halved."}}],"created":1798216695,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":66,"prompt_tokens":867,"total_tokens":933,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-blCetVzqsnlU9a8ZIXLpAI7F85NTONkA","timings":{"cache_n":788,"prompt_n":79,"prompt_ms":4909.077,"prompt_per_token_ms":62.14021518987342,"prompt_per_second":16.09263818840079,"predicted_n":66,"predicted_ms":10678.962,"predicted_per_token_ms":164.29172307692306,"predicted_per_second":6.086733897920041}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0e1a2b5055e6089cbb2a1613983937f3da72e51917980bf7409350397a4ed31f
  repeat: 0
version: 1
