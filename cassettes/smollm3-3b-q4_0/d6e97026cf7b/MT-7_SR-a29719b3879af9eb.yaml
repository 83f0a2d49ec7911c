interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Wim
      hates effort, yet he chooses the heaviest pack for a fortnight''s hike, on which
      everyone keeps the same pack throughout. In week two his is the lightest of
      all. How?\nChoices: 0 = His pack holds the food that the group eats.; 1 = The
      others take turns carrying it for him.; 2 = His pack holds the group''s iron
      cooking pots.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. His pack holds the group''s iron cooking pots. \n\nExplanation:
        Wim hates effort, yet he chooses the heaviest pack for a fortnight''s hike.
        In week two his is the lightest of all. This is because the iron cooking pots
        are heavy, so Wim''s pack is heavy with them. As the hike progresses, the
        pots become lighter because they are no longer needed, so Wim''s pack becomes
        lighter in week two."}}],"created":1798208995,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":97,"prompt_tokens":183,"total_tokens":280,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-Jq2Y7llMEPaRogHfVDbVUhNvUt4DQQIi","timings":{"cache_n":84,"prompt_n":99,"prompt_ms":5229.871,"prompt_per_token_ms":52.826979797979796,"prompt_per_second":18.929721211096794,"predicted_n":97,"predicted_ms":11476.76,"predicted_per_token_ms":119.54958333333333,"predicted_per_second":8.364730115468129}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a29719b3879af9eb5def245483365275d374db85759c739fa0454565b8d233b1
  repeat: 0
version: 1
