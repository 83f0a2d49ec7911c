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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because losing teeth due to sweets is a common occurrence. Choice
        2 fails, because playing ice hockey without a mouthguard does not explain
        the loss of teeth. A dentist would not say all is as it should be if teeth
        were falling out due to any of the above reasons. The only plausible reason
        is that the teeth are indeed falling out as they should, which happens naturally
        as children grow. Choice 1 fits, which rules out choice 3. The answer is 1"}}],"created":1798209819,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":102,"prompt_tokens":1360,"total_tokens":1462,"prompt_tokens_details":{"cached_tokens":63}},"id":"chatcmpl-Vl92iVB6vlC2iSCcdjFs8H8Z6L5ABzFi","timings":{"cache_n":63,"prompt_n":1297,"prompt_ms":72394.277,"prompt_per_token_ms":55.8167131842714,"prompt_per_second":17.915780828918283,"predicted_n":102,"predicted_ms":19342.978,"predicted_per_token_ms":191.51463366336634,"predicted_per_second":5.221533106225939}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6874036231f0e3738b88aadc64040ce779cc9b973b3d40eeac396bbe78977301
  repeat: 0
version: 1
