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
        answer is 1\n\nExplanation: Tariq is rowing a rowing machine, which is stationary.
        He is not actually moving through water, but rather using a machine that simulates
        rowing. The machine''s handle is pulled, but the seat remains in the same
        room because the machine is not connected to any water or moving parts that
        would allow him to move."}}],"created":1798216760,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":77,"prompt_tokens":885,"total_tokens":962,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-L7CXgMg75K6TZ1hA2QCW0WTTyJAx5JMm","timings":{"cache_n":788,"prompt_n":97,"prompt_ms":6211.821,"prompt_per_token_ms":64.03939175257732,"prompt_per_second":15.615388788569405,"predicted_n":77,"predicted_ms":14419.119,"predicted_per_token_ms":189.72525000000002,"predicted_per_second":5.270779719620873}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bbb40981e0bd9fc73723ee73fe56d3e3be9cdd8ddfe6d30f6713ab3efe8d08a7
  repeat: 0
version: 1
