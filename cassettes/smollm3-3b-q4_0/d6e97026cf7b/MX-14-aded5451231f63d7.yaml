interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: At
      work, wide awake, Celia dies of old age on Monday, gets married on Wednesday
      and leaves school on Friday. On Saturday she has a quiet day at home. How?\nChoices:
      0 = She acts in a film that is shot out of order.; 1 = Doctors revived her just
      in time for the wedding.; 2 = She dreams it all while she is asleep at her desk.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. She dreams it all while she is asleep at her desk."}}],"created":1798275704,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":184,"total_tokens":203,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-Pkd8Z3ScY5BG0z10J5Sx2zGfAzXLBq8N","timings":{"cache_n":84,"prompt_n":100,"prompt_ms":8342.435,"prompt_per_token_ms":83.42434999999999,"prompt_per_second":11.986907899192504,"predicted_n":19,"predicted_ms":7069.644,"predicted_per_token_ms":392.75800000000004,"predicted_per_second":2.546097087774151}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: aded5451231f63d7f1b33125857cc5ec036cf6d9fe05a70f005e293e663dc11f
  repeat: 0
version: 1
