interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: By
      the right local time, a nurse''s shift on one ward runs from midnight until
      six the same morning. Yet seven full hours pass while she works. How can that
      be?\nChoices: 0 = The clocks went forward that night.; 1 = She stayed on until
      seven to finish her notes.; 2 = The clocks went back that night.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. The clocks went back that night."}}],"created":1798275622,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":173,"total_tokens":187,"prompt_tokens_details":{"cached_tokens":63}},"id":"chatcmpl-sa51Iqurg1djZoAH57JvGVLj19HBzo54","timings":{"cache_n":63,"prompt_n":110,"prompt_ms":10925.042,"prompt_per_token_ms":99.31856363636363,"prompt_per_second":10.068611177879225,"predicted_n":14,"predicted_ms":2678.266,"predicted_per_token_ms":206.02046153846155,"predicted_per_second":4.853886805866184}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e433d125c9ebc6d79e33970cc1175823fd7cfbc8c9af0164719d3bcc771e42f7
  repeat: 0
version: 1
