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
        answer is 1. The marrow dried out between two judgings."}}],"created":1798209441,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":171,"total_tokens":187,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-svchv5NYHzW6336L1p1mJN6nCSJCBkNQ","timings":{"cache_n":84,"prompt_n":87,"prompt_ms":4191.325,"prompt_per_token_ms":48.176149425287356,"prompt_per_second":20.757159132255314,"predicted_n":16,"predicted_ms":1778.313,"predicted_per_token_ms":118.55420000000001,"predicted_per_second":8.434960549689508}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b9bc5a4ecf018866a26ed17cfe036feec02a315cedd97601a6384ca82c0e97ce
  repeat: 0
version: 1
