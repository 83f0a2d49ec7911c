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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nIlse
        turns one plank into three pieces in six minutes, which means she makes two
        cuts. To turn another plank into six pieces, she needs to make three cuts.
        Since each cut takes the same amount of time, three cuts will take three times
        as long as two cuts. Therefore, the time needed is 6 minutes * 3 = 18 minutes.
        The answer is 2"}}],"created":1798217367,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":79,"prompt_tokens":1043,"total_tokens":1122,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-hkERCOpWh5MpAAYLqBFMiW7rOCNrzhIG","timings":{"cache_n":964,"prompt_n":79,"prompt_ms":6154.077,"prompt_per_token_ms":77.8997088607595,"prompt_per_second":12.837018451345344,"predicted_n":79,"predicted_ms":15581.582,"predicted_per_token_ms":199.7638717948718,"predicted_per_second":5.005910182932644}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2a707261f445e7924b8abd5d4cb4876cee71842a4db63439213f652bf742136c
  repeat: 0
version: 1
