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
        0 fails, because the marrow cannot be both the lightest and heaviest. Choice
        1 fails, because drying out would make it lighter, not heavier. Choice 2 fails,
        because if nobody else entered the class, the marrow would be the only entry,
        so it cannot be both the lightest and heaviest. The answer is 3"}}],"created":1798275471,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":73,"prompt_tokens":1330,"total_tokens":1403,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-x55jTCOjzouWcaFe9p5ZRMBNxaYZpQje","timings":{"cache_n":1243,"prompt_n":87,"prompt_ms":4381.573,"prompt_per_token_ms":50.362908045977015,"prompt_per_second":19.85588280738447,"predicted_n":73,"predicted_ms":47359.525,"predicted_per_token_ms":657.7711805555556,"predicted_per_second":1.5202855180663235}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0249e26ed4ba5ad2cd3189f068b62adade898279df8e7ee9a6c4d1753b0d4c66
  repeat: 0
version: 1
