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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she has not been ill or injured. Choice 1 fails, because
        she has not had any accidents. A paramedic who looks after patients would
        not be racing to the hospital. The answer is 3."}}],"created":1798210530,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":49,"prompt_tokens":1363,"total_tokens":1412,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-JOSaJw47CyFnUW52QVoiXuTfuu0IkjrN","timings":{"cache_n":1267,"prompt_n":96,"prompt_ms":10834.309,"prompt_per_token_ms":112.85738541666666,"prompt_per_second":8.86074044962166,"predicted_n":49,"predicted_ms":8138.669,"predicted_per_token_ms":169.55560416666665,"predicted_per_second":5.8977702619433225}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f7cba0aff0483b8e03f91266ae8e14a2601ac3fde85d4e8f22045e9731999c40
  repeat: 0
version: 1
