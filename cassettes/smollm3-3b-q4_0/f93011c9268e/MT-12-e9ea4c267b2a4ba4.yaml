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
        answer is 2"}}],"created":1798216217,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":884,"total_tokens":890,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-u2ER9LDbr7I5IhgSYkMlWSls3DtQVDho","timings":{"cache_n":788,"prompt_n":96,"prompt_ms":5461.383,"prompt_per_token_ms":56.88940625,"prompt_per_second":17.5779651417965,"predicted_n":6,"predicted_ms":807.733,"predicted_per_token_ms":161.54659999999998,"predicted_per_second":6.190164324102147}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e9ea4c267b2a4ba473e94d8bd46f61af702341dd670bf8f3c9b43b0067bfb940
  repeat: 0
version: 1
