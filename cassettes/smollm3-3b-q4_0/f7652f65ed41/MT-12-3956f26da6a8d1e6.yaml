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
        2 fails, because she has not been injured or ill. Choice 0 fails, because
        she has not been ill or injured. An ambulance is not wasted if it is used
        for its intended purpose, which is to transport patients. If she is not a
        patient, she cannot be a paramedic. No choice fits, which rules out choice
        3. The answer is 3"}}],"created":1798275284,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":79,"prompt_tokens":1339,"total_tokens":1418,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-TfwDw0EcdTucAp9xlm1mvF5KfCfT9OGo","timings":{"cache_n":1243,"prompt_n":96,"prompt_ms":5986.357,"prompt_per_token_ms":62.35788541666667,"prompt_per_second":16.036464246953532,"predicted_n":79,"predicted_ms":40142.062,"predicted_per_token_ms":514.6418205128205,"predicted_per_second":1.9430989867934536}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3956f26da6a8d1e634d78bf358866e4bf49ee20f02f45cadcc4c0c47c800bc25
  repeat: 0
version: 1
