interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: This
      year an ambulance has sped to the hospital with Renske on board over three hundred
      times. She was in perfect health on every trip, and no one has complained. How
      come?\nChoices: 0 = She is a paramedic who looks after the patients.; 1 = She
      has a heart condition that keeps coming back.; 2 = She is unusually prone to
      accidents.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3. None of the above. The ambulance has sped to the hospital with
        Renske on board over three hundred times because she is a paramedic who looks
        after the patients. As a paramedic, she is trained to handle emergencies and
        ensure the safety of those on board, including herself. Her expertise and
        experience would prevent any complaints about her health or safety."}}],"created":1798209210,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":78,"prompt_tokens":179,"total_tokens":257,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-5i4GMz3WKJDtDst2HyjAxhydWFexUfH5","timings":{"cache_n":84,"prompt_n":95,"prompt_ms":5166.738,"prompt_per_token_ms":54.38671578947369,"prompt_per_second":18.386842917136498,"predicted_n":78,"predicted_ms":9741.103,"predicted_per_token_ms":126.50783116883116,"predicted_per_second":7.904648990981823}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7bd56a6b8737260c9c21fd55e88c83c8f26c4fc8ae1f01c5420e6fdeb7827843
  repeat: 0
version: 1
