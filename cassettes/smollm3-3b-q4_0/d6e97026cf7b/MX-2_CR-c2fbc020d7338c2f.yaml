interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A baker
      puts dough to rise at half past midnight and comes back at half past three,
      both by the correct local time. His accurate timer shows that only two hours
      have passed. Why?\nChoices: 0 = Summer time began during the night.; 1 = Summer
      time ended during the night.; 2 = The timer''s battery is running down.; 3 =
      None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0 = Summer time began during the night.\n\nExplanation: The baker
        comes back at half past three, which is 1.5 hours after he left. However,
        his accurate timer shows only two hours have passed. This discrepancy suggests
        that the local time has changed. If summer time began during the night, the
        clock would have been set forward, effectively making the time pass faster.
        This would explain why only two hours have passed on the timer, despite the
        baker being away for 1.5 hours according to local time."}}],"created":1798275655,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":110,"prompt_tokens":173,"total_tokens":283,"prompt_tokens_details":{"cached_tokens":63}},"id":"chatcmpl-usrNuF4pGepHiHI8s5C1uEOQBsIkUhG0","timings":{"cache_n":63,"prompt_n":110,"prompt_ms":10924.732,"prompt_per_token_ms":99.31574545454545,"prompt_per_second":10.068896884610075,"predicted_n":110,"predicted_ms":35626.739,"predicted_per_token_ms":326.85081651376146,"predicted_per_second":3.0594997762775877}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c2fbc020d7338c2fd7b7bff026435318eaff38de750a25afab0aa5b507f936bd
  repeat: 0
version: 1
