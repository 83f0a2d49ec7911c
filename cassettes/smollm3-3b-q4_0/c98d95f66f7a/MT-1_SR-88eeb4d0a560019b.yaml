interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Four
      of Pim''s teeth have come out since spring, with no decay, fight or accident
      to blame. According to the dentist, nothing could be more normal. How come?\nChoices:
      0 = He eats far too many sweets.; 1 = He plays ice hockey without a mouthguard.;
      2 = He is six, and they were his milk teeth.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. Pim is six years old, and his milk teeth are naturally falling
        out as they grow."}}],"created":1798216839,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":26,"prompt_tokens":1056,"total_tokens":1082,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-vYEASC5cJuL9SNAYaaOgbzlPSpl033QL","timings":{"cache_n":964,"prompt_n":92,"prompt_ms":6071.679,"prompt_per_token_ms":65.99651086956521,"prompt_per_second":15.15231618799347,"predicted_n":26,"predicted_ms":4121.451,"predicted_per_token_ms":164.85804,"predicted_per_second":6.06582487575371}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 88eeb4d0a560019bdbf53be2c90ba111c25e0a5d0b848bde27dc832bde36eaad
  repeat: 0
version: 1
