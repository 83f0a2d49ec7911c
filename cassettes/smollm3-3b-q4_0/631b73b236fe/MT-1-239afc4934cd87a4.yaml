interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Pim
      has lost four teeth since the spring. He has had no accident, no fight and no
      decay, and his dentist says that all is just as it should be. Why?\nChoices:
      0 = He eats far too many sweets.; 1 = He is six, and they were his milk teeth.;
      2 = He plays ice hockey without a mouthguard.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1"}}],"created":1798213249,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":898,"total_tokens":904,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-r9h98bmH95vObRt1UkJ1Fp7xxQACJLiw","timings":{"cache_n":0,"prompt_n":898,"prompt_ms":51462.868,"prompt_per_token_ms":57.308316258351894,"prompt_per_second":17.44947444437026,"predicted_n":6,"predicted_ms":899.525,"predicted_per_token_ms":179.905,"predicted_per_second":5.558489202634725}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 239afc4934cd87a4d0079f88ad99d2a975ea1223ba055aafcc1d95238bda1640
  repeat: 0
version: 1
