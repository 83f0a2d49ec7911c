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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the weight cannot be both the lightest and heaviest. Choice
        1 fails, because drying out would make it lighter, not heavier. Choice 2 fails,
        because if nobody else entered the class, there would be no other entries
        to compare with. The answer is 3"}}],"created":1798274476,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":1374,"total_tokens":1437,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-C6Jg8bUWA4BlHtj5ilfonc4shKqB0Fcl","timings":{"cache_n":1287,"prompt_n":87,"prompt_ms":3335.786,"prompt_per_token_ms":38.34236781609196,"prompt_per_second":26.080809740193164,"predicted_n":63,"predicted_ms":29775.828,"predicted_per_token_ms":480.25529032258066,"predicted_per_second":2.0822258914176963}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f2414e2d7f7d9de2dfc8e25472bc76cb8b8a0cc06add9424d8e2a15920546dbe
  repeat: 0
version: 1
