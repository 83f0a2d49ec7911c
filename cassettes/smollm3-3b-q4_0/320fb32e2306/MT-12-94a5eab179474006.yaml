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
        she has not had any accidents. A paramedic would not be racing to the hospital
        for herself. Choice 2 fits, which rules out choice 3. The answer is 2"}}],"created":1798274294,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":58,"prompt_tokens":1383,"total_tokens":1441,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-1u5NBopTaS2xBSJbvVKTTbizIVLgeOgQ","timings":{"cache_n":1287,"prompt_n":96,"prompt_ms":4483.292,"prompt_per_token_ms":46.70095833333334,"prompt_per_second":21.41283681723162,"predicted_n":58,"predicted_ms":26003.983,"predicted_per_token_ms":456.21022807017545,"predicted_per_second":2.191971899074076}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 94a5eab1794740066897f7711e7e365851d33940abba0ac5eaea655f1f7e5e5f
  repeat: 0
version: 1
