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
        answer is 1\n\nExplanation: Tariq is rowing a stationary rowing machine, which
        means he is not actually moving through water. The machine is in the same
        room because it doesn''t require any movement to operate."}}],"created":1798215208,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":48,"prompt_tokens":902,"total_tokens":950,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-KVjF7cE8GlwzHLHljS5hTcJj2RHGFOtF","timings":{"cache_n":805,"prompt_n":97,"prompt_ms":6201.133,"prompt_per_token_ms":63.92920618556701,"prompt_per_second":15.64230278563611,"predicted_n":48,"predicted_ms":10098.707,"predicted_per_token_ms":214.86610638297873,"predicted_per_second":4.654061158522571}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a716c0b94b82567f04a2f62847e37a17f30007264715be80f900df0d45958644
  repeat: 0
version: 1
