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
        1 fails, because he goes up three storeys and does not come back down. Choice
        2 fails, because the land around is level, so a steep hill would not be level.
        Choice 0 fits, which rules out choice 3. The answer is 0."}}],"created":1798274955,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":59,"prompt_tokens":1334,"total_tokens":1393,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-KYOpY3VPFOjLurtAesET2W8xg96ZFDka","timings":{"cache_n":1243,"prompt_n":91,"prompt_ms":3843.277,"prompt_per_token_ms":42.23381318681319,"prompt_per_second":23.677710453865284,"predicted_n":59,"predicted_ms":29465.72,"predicted_per_token_ms":508.0296551724138,"predicted_per_second":1.968389029692809}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5948e473e138fab0a7160b7d6e9b9e87c98daa0b45650d38ca95f79c2c03f8c7
  repeat: 0
version: 1
