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
        answer is 2\n\nExplanation: Renske is a paramedic who looks after the patients.
        She races to the hospital in an ambulance not because she is ill or injured,
        but because she is a paramedic who provides medical care to patients. Her
        repeated trips to the hospital are not due to her own health issues but because
        she is on duty, ensuring that patients receive the necessary medical attention."}}],"created":1798214334,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":82,"prompt_tokens":901,"total_tokens":983,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-74pG5GyN3p0edJ1jny98Ckv6jSvDOx2N","timings":{"cache_n":805,"prompt_n":96,"prompt_ms":5886.679,"prompt_per_token_ms":61.319572916666665,"prompt_per_second":16.30800660270417,"predicted_n":82,"predicted_ms":13257.469,"predicted_per_token_ms":163.67245679012345,"predicted_per_second":6.109763485021161}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8eab7f95ea82c44644563a0af179976d2e4b3bff2988f0b8784b525bb47b6a19
  repeat: 0
version: 1
