interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: The
      clown Bobo and the ticket seller Mr Lund have both worked at one tiny circus
      every day for years. Each is seen there daily, but they have never been seen
      at the same moment, and they have no quarrel. Why?\nChoices: 0 = They avoid
      each other after an old row.; 1 = Bobo left before Mr Lund was hired.; 2 = Mr
      Lund is Bobo without the make-up.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. Mr Lund is Bobo without the make-up. \n\nExplanation: The puzzle
        states that Bobo and Mr. Lund have both worked at the same tiny circus every
        day for years, but they have never been seen at the same moment. The key here
        is that Mr. Lund is Bobo without the make-up. This means that when Bobo is
        in his full clown outfit, Mr. Lund is not there, and vice versa. Therefore,
        they have never been seen at the same moment because they are different people
        in different states (clown vs. no clown)."}}],"created":1798276775,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":121,"prompt_tokens":189,"total_tokens":310,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-CDMn133d3cJFNn43wx0Bo28W6g7EfyaM","timings":{"cache_n":84,"prompt_n":105,"prompt_ms":3353.367,"prompt_per_token_ms":31.936828571428574,"prompt_per_second":31.31181287344928,"predicted_n":121,"predicted_ms":50146.297,"predicted_per_token_ms":417.88580833333333,"predicted_per_second":2.3929982307567}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d18f1fdc344447f9ba0a1e7174f9b6ee2460a953918adaa2c008e9f5323d5e65
  repeat: 0
version: 1
