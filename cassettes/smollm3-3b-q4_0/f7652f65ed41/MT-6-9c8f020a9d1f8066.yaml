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
        0 fails, because the contest was fair. Choice 1 fails, because sprinting forwards
        would mean moving forwards, not backwards. Choice 2 fails, because the opponents
        did not cheat. The only remaining choice is 3, which fits. The answer is 3"}}],"created":1798275074,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":1328,"total_tokens":1385,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-fKkeYv9dJu6r8GeZryFDNtd0EWKEkq3z","timings":{"cache_n":1243,"prompt_n":85,"prompt_ms":4143.307,"prompt_per_token_ms":48.744788235294116,"prompt_per_second":20.51501373178478,"predicted_n":57,"predicted_ms":38015.637,"predicted_per_token_ms":678.8506607142857,"predicted_per_second":1.473078038913303}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9c8f020a9d1f8066f545b95a3330cedfdeae5da3d0cbe2fdedf8b16a3a1e71fd
  repeat: 0
version: 1
