interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Just
      after breakfast on Tuesday, Kiri telephones her uncle. He picks up at once and
      correctly says that it is Monday evening. How?\nChoices: 0 = He has forgotten
      to turn the page of his calendar.; 1 = She is hearing a message that he recorded
      the night before.; 2 = He lives on the far side of the world.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the phone call is made after breakfast on Tuesday, not Monday
        evening. Choice 1 fails, because the uncle would not be able to say it is
        Monday evening if the call was made after breakfast on Tuesday. Choice 2 fits,
        because if the uncle lives on the far side of the world, the time difference
        could make the call on Tuesday for him seem like Monday evening. This rules
        out choice 3. The answer is 2"}}],"created":1798274119,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":95,"prompt_tokens":1378,"total_tokens":1473,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-uiIOJ1bNiWJryeyQvF4uZ96QC0YD1Ek2","timings":{"cache_n":0,"prompt_n":1378,"prompt_ms":74425.574,"prompt_per_token_ms":54.00985050798258,"prompt_per_second":18.51514104546913,"predicted_n":95,"predicted_ms":154940.161,"predicted_per_token_ms":1648.299585106383,"predicted_per_second":0.6066858288600849}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a6da0cc81623bd6d4c0de23197aef21fbf8d2b9617c06e9f7fa2f33dbdc627c9
  repeat: 0
version: 1
