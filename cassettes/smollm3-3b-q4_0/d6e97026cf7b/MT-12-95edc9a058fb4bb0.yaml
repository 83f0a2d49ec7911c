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
        answer is 2. She is a paramedic who looks after the patients."}}],"created":1798209195,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":180,"total_tokens":198,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-KBtKK0ZQgrGAhjqYosGSYBP2MmEIPXA2","timings":{"cache_n":85,"prompt_n":95,"prompt_ms":4952.645,"prompt_per_token_ms":52.1331052631579,"prompt_per_second":19.18166959271258,"predicted_n":18,"predicted_ms":2103.336,"predicted_per_token_ms":123.72564705882351,"predicted_per_second":8.082398627703801}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 95edc9a058fb4bb0e441567da3c5c734b21dd6f7cd3e6571a7eaebefabdc9bbf
  repeat: 0
version: 1
