interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: The
      raffle caller announces number 66, and Joss runs up waving a ticket on which
      he has read 66. The caller shows him that it is a properly printed ticket from
      this raffle, but not the winner. No number was printed twice. Why?\nChoices:
      0 = His ticket is number 99, the other way up.; 1 = His ticket is left over
      from last year''s raffle.; 2 = Somebody else with number 66 got there first.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the ticket is not upside down. Choice 1 fails, because the
        caller would have checked for tickets from last year''s raffle. Choice 2 fails,
        because the caller would have checked for someone else with the same number.
        The caller only checks that the number is printed correctly, not that it hasn''t
        been drawn before. No choice fits, which rules out choice 3. The answer is
        3"}}],"created":1798210378,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":89,"prompt_tokens":1384,"total_tokens":1473,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-YHZUh5ESBZTG9kIQzzuL5PgEFTqbD5Hr","timings":{"cache_n":1267,"prompt_n":117,"prompt_ms":8107.841,"prompt_per_token_ms":69.29778632478633,"prompt_per_second":14.430475387960863,"predicted_n":89,"predicted_ms":18398.526,"predicted_per_token_ms":209.07415909090912,"predicted_per_second":4.782991854890984}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ab64e5ae8c3bd03434c009c9bf173fae35bb61afc662cb701d0257de7bb79e75
  repeat: 0
version: 1
