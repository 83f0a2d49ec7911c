interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Pim
      has lost four teeth since the spring. He has had no accident, no fight and no
      decay, and his dentist says that all is just as it should be. Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nPim
        has lost four teeth since the spring because he has been playing with a set
        of wooden teeth that he found in his grandfather''s attic, which he thought
        were antique."}}],"created":1798612563,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":36,"prompt_tokens":122,"total_tokens":158,"prompt_tokens_details":{"cached_tokens":40}},"id":"chatcmpl-GTjugcfulBzdwIHIc6G9jJTq5DglDlTA","timings":{"cache_n":40,"prompt_n":82,"prompt_ms":6657.516,"prompt_per_token_ms":81.18921951219512,"prompt_per_second":12.316906185430122,"predicted_n":36,"predicted_ms":6070.042,"predicted_per_token_ms":173.42977142857143,"predicted_per_second":5.76602270626793}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 12ab50e1257f06e53a3f1d8624c9b58c0b79c9043ff56903d6dd8448c10a01bf
  latency: 12.756
  list_price: null
  repeat: 0
version: 1
