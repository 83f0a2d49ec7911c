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
        answer is 2. Its weight was midway between the other entries. \n\nExplanation:
        If Edda''s marrow was both the heaviest and the lightest in its class, it
        must have been positioned exactly in the middle when the scales were used.
        This way, it would be heavier than everything below it and lighter than everything
        above it, satisfying both conditions simultaneously."}}],"created":1798209435,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":75,"prompt_tokens":171,"total_tokens":246,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-FkKTNjs0koL2mFoSPXProToIhj3N1Und","timings":{"cache_n":85,"prompt_n":86,"prompt_ms":4217.928,"prompt_per_token_ms":49.04567441860465,"prompt_per_second":20.38915789932877,"predicted_n":75,"predicted_ms":8558.465,"predicted_per_token_ms":115.65493243243243,"predicted_per_second":8.646410308390582}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 924ec884a5e50f8d363ee0f4cd4020ebee42d1049ec9d30ff1afb3046402a474
  repeat: 0
version: 1
