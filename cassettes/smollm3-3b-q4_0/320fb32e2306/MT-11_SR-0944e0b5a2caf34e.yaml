interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ilse
      needs six minutes to turn one plank into three pieces. If every cut is alike
      and goes through one piece of wood, how much time does she need to turn another
      such plank into six?\nChoices: 0 = Nine minutes.; 1 = Twelve minutes.; 2 = Eighteen
      minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the time does not grow with the number of planks. Choice
        1 fails, because the time does not grow with the number of pieces. Choice
        2 fails, because the time does not grow with the number of cuts. Each plank
        requires six minutes to turn into three pieces, so each additional plank requires
        another six minutes. The answer is 6. However, since the choices do not include
        6, the correct choice is 3. The answer is 3"}}],"created":1798274302,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":102,"prompt_tokens":1366,"total_tokens":1468,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-a1KacQEjOBJAr1fqapjiBhBOC0i5ZImV","timings":{"cache_n":1287,"prompt_n":79,"prompt_ms":3760.751,"prompt_per_token_ms":47.60444303797468,"prompt_per_second":21.006442596172946,"predicted_n":102,"predicted_ms":52922.439,"predicted_per_token_ms":523.9845445544554,"predicted_per_second":1.9084532366318188}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0944e0b5a2caf34e62660f892f7cda70e2f4d18764daff2b51519d6612ba9df5
  repeat: 0
version: 1
