interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Pim
      has lost four teeth since the spring. He has had no accident, no fight and no
      decay, and his dentist says that all is just as it should be. Why?\nChoices:
      0 = He eats far too many sweets.; 1 = He is six, and they were his milk teeth.;
      2 = He plays ice hockey without a mouthguard.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1"}}],"created":1798215258,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":881,"total_tokens":887,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-VZn4Yzc71dZY7wHaTQPSfyYItqYMvNCr","timings":{"cache_n":85,"prompt_n":796,"prompt_ms":45392.038,"prompt_per_token_ms":57.025173366834174,"prompt_per_second":17.536115034094745,"predicted_n":6,"predicted_ms":906.281,"predicted_per_token_ms":181.25619999999998,"predicted_per_second":5.5170526580608}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 99342dbecf095928f8fea1002895752979b0611f8f605a545a9cf7d71d9ef427
  repeat: 0
version: 1
