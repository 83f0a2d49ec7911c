interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Nine
      hugely popular films have had Dario in the main part, and his lines are known
      to millions. No viewer has seen what he looks like, although he uses neither
      masks nor make-up. How come?\nChoices: 0 = He always acts behind a rubber monster''s
      head.; 1 = He records the voices of characters in cartoons.; 2 = His films were
      never released.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. His films were never released."}}],"created":1798208860,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":180,"total_tokens":193,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-NOBO4IiToONfv1wzWekPRgyVcbLK1E8D","timings":{"cache_n":84,"prompt_n":96,"prompt_ms":4515.541,"prompt_per_token_ms":47.03688541666667,"prompt_per_second":21.259911049418,"predicted_n":13,"predicted_ms":1481.76,"predicted_per_token_ms":123.48,"predicted_per_second":8.09847748623259}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 36dbfc23c03ef07a1aff2b9237a782580cec3488b3c3a40340020f5f087fbd79
  repeat: 0
version: 1
