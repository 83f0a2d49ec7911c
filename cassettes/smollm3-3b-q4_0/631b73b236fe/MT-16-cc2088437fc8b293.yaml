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
        answer is 2\n\nExplanation: The scales were accurate, so the weight of Edda''s
        marrow must have been exactly halfway between the weights of the other entries
        in the class. This is the only way it can be both the heaviest and the lightest
        at the same time."}}],"created":1798214567,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":59,"prompt_tokens":892,"total_tokens":951,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-QfPOASAjdxvpHfDdmMlgqfO6NZZ0m0hV","timings":{"cache_n":805,"prompt_n":87,"prompt_ms":6401.558,"prompt_per_token_ms":73.5811264367816,"prompt_per_second":13.590441576878627,"predicted_n":59,"predicted_ms":10680.135,"predicted_per_token_ms":184.14025862068965,"predicted_per_second":5.430642964719079}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cc2088437fc8b2939e82e77e848d9142f86f8bf0e89548e79e387f762668e4a9
  repeat: 0
version: 1
