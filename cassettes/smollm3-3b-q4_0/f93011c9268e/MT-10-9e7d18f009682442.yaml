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
        answer is 0\n\nAnsel has slept in the same bedroom every night for thirty
        years, but he has lived in eleven towns, some of them hundreds of miles apart.
        This is possible if his home is a canal boat, which can be moved from one
        town to another along the canal system."}}],"created":1798215950,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":62,"prompt_tokens":878,"total_tokens":940,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-4LnFExnRaPfNRrRuxe8ZW1DGsEXzMNo5","timings":{"cache_n":788,"prompt_n":90,"prompt_ms":6420.48,"prompt_per_token_ms":71.33866666666667,"prompt_per_second":14.017643540669857,"predicted_n":62,"predicted_ms":17437.374,"predicted_per_token_ms":285.8585901639344,"predicted_per_second":3.4982331628604166}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9e7d18f0096824428ce9fd077ee5ff7a4afef50e78cff0d636237f29788f5dc9
  repeat: 0
version: 1
