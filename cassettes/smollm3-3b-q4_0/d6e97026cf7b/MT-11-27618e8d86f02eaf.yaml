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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nLet''s
        analyze the situation step by step. Ilse takes six minutes to saw a plank
        into three pieces. This means she is making two cuts, because each cut increases
        the number of pieces by one. So, to go from one plank to three pieces, she
        makes two cuts, taking a total of six minutes.\n\nIf she wants to cut the
        plank into six pieces, she needs to make five cuts. Since she is making cuts
        at a steady pace, the time taken for each cut remains the same. Therefore,
        the total time taken for five cuts would be five times the time taken for
        one cut.\n\nSince she takes six minutes for two cuts, the time taken for one
        cut is 6 minutes / 2 cuts = 3 minutes per cut. Therefore, the total time taken
        for five cuts would be 5 cuts * 3 minutes per cut = 15 minutes.\n\nThe answer
        is 3 = None of above.; Wait, no, the correct answer is not listed. The correct
        answer is 15 minutes, but since it''s not among the choices, the correct choice
        is 3 = None of above."}}],"created":1798209142,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":227,"prompt_tokens":169,"total_tokens":396,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-eAqqzgvEeHIKos0WXQcapcyA9HNA3x18","timings":{"cache_n":84,"prompt_n":85,"prompt_ms":4138.276,"prompt_per_token_ms":48.6856,"prompt_per_second":20.539954319141593,"predicted_n":227,"predicted_ms":28478.933,"predicted_per_token_ms":126.0129778761062,"predicted_per_second":7.935690568182452}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 27618e8d86f02eaf555a656daf8f10bac9c009ab82c706c9fc19d5d296d28202
  repeat: 0
version: 1
