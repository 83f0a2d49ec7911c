interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ansel
      has slept in the same bedroom every night for thirty years. In that time he
      has lived in eleven towns, some of them hundreds of miles apart. How?\nChoices:
      0 = His home is a canal boat.; 1 = His town has changed its name ten times.;
      2 = He furnishes each new bedroom exactly like the last.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: Ansel has slept in the same bedroom every night
        for thirty years, which means he has not moved out of the bedroom itself.
        Even though he has lived in eleven towns, the bedroom remains in the same
        location, so he has not moved away from the stone farmhouse where he was born."}}],"created":1798214010,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":67,"prompt_tokens":895,"total_tokens":962,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-sMGJ4Z714cnM3YXJREvLTQbBzgEFyh82","timings":{"cache_n":805,"prompt_n":90,"prompt_ms":5379.209,"prompt_per_token_ms":59.768988888888885,"prompt_per_second":16.731084440110063,"predicted_n":67,"predicted_ms":10534.191,"predicted_per_token_ms":159.60895454545457,"predicted_per_second":6.265312637676685}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ffd468f2f839c5fb394629793f514dabbf0f36ec929a417cae9a25298c196dc5
  repeat: 0
version: 1
