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
        answer is 1. Tariq uses a rowing machine. Since he is not near any water,
        it''s logical to assume he''s indoors, and a rowing machine would allow him
        to row without moving his seat from the same room."}}],"created":1798209725,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":52,"prompt_tokens":181,"total_tokens":233,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-A7f1b1rJgG2C49HleGfqMBPUObjcet8U","timings":{"cache_n":84,"prompt_n":97,"prompt_ms":4967.414,"prompt_per_token_ms":51.21045360824742,"prompt_per_second":19.527263078938056,"predicted_n":52,"predicted_ms":7168.119,"predicted_per_token_ms":140.55135294117648,"predicted_per_second":7.114837239727745}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c886e8a85ce57c5234596e8f8a4038eee7db14448dee02b576ee6ad1e80d5495
  repeat: 0
version: 1
