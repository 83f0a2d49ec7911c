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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        1 fails, because the office is not underground. Choice 2 fails, because the
        land around is level, not sloping. A staircase going up three floors and then
        stepping directly into the street implies that the building is not on level
        ground. Choice 3 fits, which rules out choice 0. The answer is 3"}}],"created":1798241525,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":69,"prompt_tokens":1378,"total_tokens":1447,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-XPDVzH1FmzbPhHusCrzzF5TLHecvcaLV","timings":{"cache_n":1287,"prompt_n":91,"prompt_ms":105948.563,"prompt_per_token_ms":1164.269923076923,"prompt_per_second":0.8589073548831428,"predicted_n":69,"predicted_ms":96158.283,"predicted_per_token_ms":1414.0923970588235,"predicted_per_second":0.7071673690346572}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2ee8456d4599ad9e432c226c25357ee2f1347e5e7b84d1123f9ab3e868b00d89
  repeat: 0
version: 1
