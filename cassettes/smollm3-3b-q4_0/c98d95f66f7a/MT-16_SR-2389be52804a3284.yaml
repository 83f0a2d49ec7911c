interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: One
      weighing on accurate scales showed that Edda''s marrow was the lightest in its
      class at the village show, and also the heaviest. How is that possible?\nChoices:
      0 = Its weight was midway between the other entries.; 1 = The marrow dried out
      between two judgings.; 2 = Nobody else entered that class.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        marrow''s weight must have been the same as the other entries, making it both
        the lightest and heaviest. The answer is 0"}}],"created":1798218546,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":30,"prompt_tokens":1051,"total_tokens":1081,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-bEv3JRJbmx36S6DFeaFeOMC9uaW4ugjx","timings":{"cache_n":964,"prompt_n":87,"prompt_ms":5222.881,"prompt_per_token_ms":60.03311494252874,"prompt_per_second":16.65747314556851,"predicted_n":30,"predicted_ms":4698.915,"predicted_per_token_ms":162.03155172413793,"predicted_per_second":6.171637495038748}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2389be52804a32843ee3dc86fc5b72b49a38f9fcac7b67eebf1a3d0a14e6da51
  repeat: 0
version: 1
