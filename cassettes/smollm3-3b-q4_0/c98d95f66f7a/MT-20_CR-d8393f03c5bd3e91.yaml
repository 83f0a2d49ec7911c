interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Tariq
      pulls hard on the oar handle for five thousand metres each evening. He is never
      near any water, and his seat ends up in the same room that it started in. How?\nChoices:
      0 = He rows against a current that holds him still.; 1 = He uses a rowing machine.;
      2 = His boat is moored tightly to the jetty.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. Tariq is rowing on a rowing machine, which is stationary. He
        is not actually moving through water, but the machine itself remains in the
        same room."}}],"created":1798218741,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":41,"prompt_tokens":1061,"total_tokens":1102,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-jJksImbHKVaUDo0LKJfSY58AEnITwLrs","timings":{"cache_n":964,"prompt_n":97,"prompt_ms":5745.051,"prompt_per_token_ms":59.22732989690722,"prompt_per_second":16.884097286516692,"predicted_n":41,"predicted_ms":7591.534,"predicted_per_token_ms":189.78834999999998,"predicted_per_second":5.269027313847241}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d8393f03c5bd3e9188df381280fbe4e0ff2b8865ba68eb692f14845ce1fed08d
  repeat: 0
version: 1
