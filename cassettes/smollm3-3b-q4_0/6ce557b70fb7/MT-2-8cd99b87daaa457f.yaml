interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ravi
      leaves his desk, climbs three full flights of stairs without going down a single
      step, and walks straight out onto the pavement. The building stands on flat
      ground. How?\nChoices: 0 = His office is three floors underground.; 1 = The
      building is set into the side of a steep hill.; 2 = He comes back down by the
      fire escape.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the building stands on flat ground. Choice 1 fails, because
        the building is not set into a hill. Choice 2 fails, because the problem states
        he climbs three full flights of stairs without going down a single step, which
        implies he does not use the fire escape. The answer is 3"}}],"created":1798218928,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":67,"prompt_tokens":1387,"total_tokens":1454,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-JWnCGXSrWgO8YQplpFc8TJJMEdHStOqg","timings":{"cache_n":1294,"prompt_n":93,"prompt_ms":6702.646,"prompt_per_token_ms":72.0714623655914,"prompt_per_second":13.875117379017183,"predicted_n":67,"predicted_ms":17044.698,"predicted_per_token_ms":258.253,"predicted_per_second":3.8721718624759442}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8cd99b87daaa457fbaedfafa7a65d8f181fbd10a9a9a25803d844892335703f6
  repeat: 0
version: 1
