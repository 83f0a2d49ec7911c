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
        0 fails, because the contest is not a tug of war. Choice 1 fits, because the
        athletes moved backwards until the very end, then sprinted forwards. This
        would allow them to win. Choice 2 fails, because there is no mention of disqualification.
        The answer is 1"}}],"created":1798210111,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":62,"prompt_tokens":1352,"total_tokens":1414,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-7gDLU4KePwvEO74arCsk4XeTKH0p0Q8n","timings":{"cache_n":1267,"prompt_n":85,"prompt_ms":6349.73,"prompt_per_token_ms":74.70270588235293,"prompt_per_second":13.386395956993448,"predicted_n":62,"predicted_ms":12640.273,"predicted_per_token_ms":207.2175901639344,"predicted_per_second":4.825845137996624}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: dcc98c0e8d5d847d4b3a9c56177f73e0a23633a9907ca849c4d33e1a102d28c1
  repeat: 0
version: 1
