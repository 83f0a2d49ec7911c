interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: From
      his desk Ravi goes up three whole storeys, never down, and steps directly into
      the street. The land all around is level. How can that be?\nChoices: 0 = He
      comes back down by the fire escape.; 1 = His office is three floors underground.;
      2 = The building is set into the side of a steep hill.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. Ravi goes up three whole storeys, never down, and steps directly
        into the street. This can happen if his office is three floors underground,
        so when he goes up three floors, he is actually at ground level. The answer
        is 1"}}],"created":1798211181,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":1037,"total_tokens":1094,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-ihEzWEMZmochY2FMdV7GRAHsKvtBD8uH","timings":{"cache_n":946,"prompt_n":91,"prompt_ms":6134.808,"prompt_per_token_ms":67.41547252747253,"prompt_per_second":14.833390058824987,"predicted_n":57,"predicted_ms":9874.05,"predicted_per_token_ms":176.32232142857143,"predicted_per_second":5.671431682035234}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9b2c494770275a7345682ac0ad28285d6ca88da3c263ce2a4b5e43b10e21b244
  repeat: 0
version: 1
