interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lotte''s
      bag is so heavy at the foot of the hill that she can hardly lift it. She calls
      at every house on the way up, and at the top it weighs almost nothing. Nothing
      was lost or stolen. Why?\nChoices: 0 = Gravity is much weaker at the top of
      the hill.; 1 = She is collecting old books from each house.; 2 = She leaves
      a newspaper at each door on her round.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Lotte''s bag is heavy at the foot of the hill
        because it is filled with something that becomes lighter as she ascends the
        hill. The most plausible explanation is that she is collecting old books from
        each house on her way up the hill. As she picks up each book, the weight of
        the bag decreases, making it lighter at the top of the hill."}}],"created":1798213749,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":82,"prompt_tokens":912,"total_tokens":994,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-rGleQ9Lh43IzYbccQWQUr8VonKrmUoRH","timings":{"cache_n":805,"prompt_n":107,"prompt_ms":7450.92,"prompt_per_token_ms":69.63476635514019,"prompt_per_second":14.360642712577775,"predicted_n":82,"predicted_ms":13145.133,"predicted_per_token_ms":162.2855925925926,"predicted_per_second":6.161976451664658}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 48e5518ee547f02b79028f48e0b77aa26bfc4e25eb0d73c7303fcb4ac146a3ea
  repeat: 0
version: 1
