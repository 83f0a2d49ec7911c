interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      a single judging at the village show, Edda''s marrow was both the heaviest entry
      in its class and the lightest. The scales were accurate. How?\nChoices: 0 =
      The marrow dried out between two judgings.; 1 = Nobody else entered that class.;
      2 = Its weight was midway between the other entries.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        marrow was both the heaviest and lightest entry in its class, which is only
        possible if there were no other entries. The scales were accurate, so the
        only way this could happen is if nobody else entered the class. The answer
        is 1"}}],"created":1798211846,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":52,"prompt_tokens":1033,"total_tokens":1085,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-tmzLq2vt5gGMXEReiYE9SNulM2ihlBTJ","timings":{"cache_n":946,"prompt_n":87,"prompt_ms":5781.619,"prompt_per_token_ms":66.4553908045977,"prompt_per_second":15.047688199447249,"predicted_n":52,"predicted_ms":8827.614,"predicted_per_token_ms":173.0904705882353,"predicted_per_second":5.777325560451556}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9a1d889ce0fa7456b7dd4385c2394eec6cc99d9ac0c685879d462c5f31354dd4
  repeat: 0
version: 1
