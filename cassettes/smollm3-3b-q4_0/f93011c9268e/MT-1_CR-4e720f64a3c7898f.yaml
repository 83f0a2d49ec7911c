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
        answer is 2"}}],"created":1798215271,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":882,"total_tokens":888,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-OQmxLHFcdO7isxJXDVCBPgQ6VpLj02RI","timings":{"cache_n":788,"prompt_n":94,"prompt_ms":5793.535,"prompt_per_token_ms":61.633351063829785,"prompt_per_second":16.224981811622783,"predicted_n":6,"predicted_ms":817.688,"predicted_per_token_ms":163.5376,"predicted_per_second":6.114801733668588}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4e720f64a3c7898f6c52aca38568dbbed7a546d9926c632f27290b04918fc580
  repeat: 0
version: 1
