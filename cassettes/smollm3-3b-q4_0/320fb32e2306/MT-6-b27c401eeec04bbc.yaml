interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      the final, eight athletes from Brill did nothing but move backwards, while their
      opponents moved forwards the whole time. Brill won fairly. How?\nChoices: 0
      = The contest was a tug of war.; 1 = They turned round and sprinted forwards
      at the very end.; 2 = Their opponents were disqualified for cheating.; 3 = None
      of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the contest was not a tug of war. Choice 1 fits, because
        the athletes moved backwards until the very end, then sprinted forwards. This
        way, they moved backwards the whole time, while their opponents moved forwards
        the whole time. Choice 2 fails, because there is no mention of disqualification.
        The answer is 1"}}],"created":1798241785,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":74,"prompt_tokens":1372,"total_tokens":1446,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-a20g8W8Ur3KdtYj2RPyUdSUJrcjIUy2f","timings":{"cache_n":1287,"prompt_n":85,"prompt_ms":8481.734,"prompt_per_token_ms":99.78510588235295,"prompt_per_second":10.02153569069721,"predicted_n":74,"predicted_ms":136519.602,"predicted_per_token_ms":1870.1315342465755,"predicted_per_second":0.5347217464053257}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b27c401eeec04bbc3b4d6db2fa20fe9c2965567f5997a3329b1ec6a776c441cb
  repeat: 0
version: 1
