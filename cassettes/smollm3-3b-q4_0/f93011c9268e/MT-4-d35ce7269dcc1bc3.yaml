interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Dario
      has played the lead in nine hit films, and millions of people can quote his
      lines. He has never worn a mask or make-up, yet no audience has ever seen his
      face. Why?\nChoices: 0 = He records the voices of characters in cartoons.; 1
      = His films were never released.; 2 = He always acts behind a rubber monster''s
      head.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The question states that Dario has played the
        lead in nine hit films, and millions of people can quote his lines. This implies
        that his films have been released and are well-known. The fact that no audience
        has ever seen his face suggests that he is not in the films, but rather his
        voice is used. Therefore, the most plausible explanation is that he records
        the voices of characters in cartoons."}}],"created":1798215428,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":89,"prompt_tokens":883,"total_tokens":972,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-oUBQuHEnrG4Jl9Zq77ue3nHy0P3CcV3J","timings":{"cache_n":788,"prompt_n":95,"prompt_ms":8290.84,"prompt_per_token_ms":87.272,"prompt_per_second":11.458428820240169,"predicted_n":89,"predicted_ms":14898.311,"predicted_per_token_ms":169.29898863636365,"predicted_per_second":5.906709827711342}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d35ce7269dcc1bc39f6aaa5392efe8c55a949832de31f2633d58ac8440305795
  repeat: 0
version: 1
