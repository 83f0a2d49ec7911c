interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Working
      at a steady pace, one cut at a time, Ilse takes six minutes to saw a plank into
      three pieces. How long does she take to saw a plank like it into six pieces
      with the same kind of cut?\nChoices: 0 = Eighteen minutes.; 1 = Twelve minutes.;
      2 = Nine minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nIlse
        takes six minutes to cut a plank into three pieces. To cut it into six pieces,
        she needs to make five cuts. Since she works at a steady pace, the time taken
        for each cut is the same. Therefore, the total time for five cuts would be
        5 times the time for one cut. Since one cut takes six minutes, five cuts would
        take 5 * 6 = 30 minutes. The answer is 3"}}],"created":1798211647,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":91,"prompt_tokens":1031,"total_tokens":1122,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-6CjqJ6XTuXxEIL2x2DN15oEUXI7PjymS","timings":{"cache_n":946,"prompt_n":85,"prompt_ms":5621.005,"prompt_per_token_ms":66.12947058823529,"prompt_per_second":15.121850985722304,"predicted_n":91,"predicted_ms":15614.362,"predicted_per_token_ms":173.4929111111111,"predicted_per_second":5.763924264084566}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ca6fbf7261083bf6333910acfadec00ed5a1f85b62ff32e10b74eb9bcbe73da8
  repeat: 0
version: 1
