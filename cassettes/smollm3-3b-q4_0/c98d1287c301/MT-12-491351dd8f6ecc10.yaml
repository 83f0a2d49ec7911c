interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Renske
      has raced to hospital in an ambulance more than three hundred times this year.
      She has not been ill or injured once, and nobody thinks that she is wasting
      their time. Why?\nChoices: 0 = She has a heart condition that keeps coming back.;
      1 = She is unusually prone to accidents.; 2 = She is a paramedic who looks after
      the patients.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        reason Renske has raced to the hospital more than three hundred times this
        year, without being ill or injured, is because she is a paramedic who looks
        after the patients. The answer is 2"}}],"created":1798211692,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":43,"prompt_tokens":1042,"total_tokens":1085,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-IjbFFd1zwAcD2Fet7szmVIT90UPt4OaU","timings":{"cache_n":946,"prompt_n":96,"prompt_ms":5311.054,"prompt_per_token_ms":55.323479166666665,"prompt_per_second":18.075508175966576,"predicted_n":43,"predicted_ms":7055.55,"predicted_per_token_ms":167.98928571428573,"predicted_per_second":5.952760592724876}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 491351dd8f6ecc10c37bf751fe4d17f4ee77d593427d64c8e94515f33c56d29d
  repeat: 0
version: 1
