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
        answer is 2. Renske is a paramedic who looks after the patients, so she doesn''t
        need to go to the hospital herself."}}],"created":1798217395,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":1060,"total_tokens":1092,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-6uGhm1YRgkE8uqyEi0yiRxyuxBSO0mAo","timings":{"cache_n":964,"prompt_n":96,"prompt_ms":5913.746,"prompt_per_token_ms":61.60152083333333,"prompt_per_second":16.233365450595947,"predicted_n":32,"predicted_ms":5125.263,"predicted_per_token_ms":165.33106451612903,"predicted_per_second":6.048470098022287}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4b6154349b07814c7ea84ee8453bcbc27db5fe3983e8295022ba98282caca898
  repeat: 0
version: 1
