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
        answer is 1. Ravi goes up three storeys and steps directly into the street,
        implying he is at the top of the building. If his office is three floors underground,
        then going up three floors would bring him to the street level. The answer
        is 1"}}],"created":1798216876,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":1055,"total_tokens":1112,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-b2vI2P7Nuz6vRjSa52lruvqq3gAhCaeX","timings":{"cache_n":964,"prompt_n":91,"prompt_ms":5432.318,"prompt_per_token_ms":59.6958021978022,"prompt_per_second":16.751596648060733,"predicted_n":57,"predicted_ms":10037.658,"predicted_per_token_ms":179.24389285714284,"predicted_per_second":5.578990637058964}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4c1827c55b18409ccf30c9991fdd5ec8cf76c304d012e2a30afe7a388a0d3c41
  repeat: 0
version: 1
