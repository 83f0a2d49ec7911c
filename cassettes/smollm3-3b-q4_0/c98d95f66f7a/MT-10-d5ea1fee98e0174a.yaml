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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nAnsel
        has slept in the same bedroom every night for thirty years, but he has lived
        in eleven towns. This means that the bedroom has moved with him, but the room
        itself has not changed. The answer is 0."}}],"created":1798217277,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":47,"prompt_tokens":1054,"total_tokens":1101,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-4JsaqHu0BTYofTwnTGZxTJrBc20Te82X","timings":{"cache_n":964,"prompt_n":90,"prompt_ms":5937.928,"prompt_per_token_ms":65.97697777777778,"prompt_per_second":15.156802170723525,"predicted_n":47,"predicted_ms":8356.403,"predicted_per_token_ms":181.6609347826087,"predicted_per_second":5.504760840280202}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d5ea1fee98e0174a0e486ce9d72c820d1fdaf1cf7b0477be325ff7241f60cd94
  repeat: 0
version: 1
