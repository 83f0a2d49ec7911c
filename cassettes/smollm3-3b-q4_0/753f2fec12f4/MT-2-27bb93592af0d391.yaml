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
        0 fails, because the building is on flat ground. Choice 1 fails, because the
        building stands on flat ground. Choice 2 fails, because the fire escape would
        require going down a step. The answer is 3"}}],"created":1798209875,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":48,"prompt_tokens":1360,"total_tokens":1408,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-zIlLdBXB3BNoea3Kop8yeuszV8PNR2Ck","timings":{"cache_n":1267,"prompt_n":93,"prompt_ms":6402.33,"prompt_per_token_ms":68.84225806451613,"prompt_per_second":14.525961642089678,"predicted_n":48,"predicted_ms":9208.386,"predicted_per_token_ms":195.92310638297874,"predicted_per_second":5.1040432058343335}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 27bb93592af0d391288286d400ee3b4086153d1eb8fa9ea57ade650ad0fd8e7b
  repeat: 0
version: 1
