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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        raffle caller announced number 66, and Joss ran up waving a ticket on which
        he had read 66. The caller showed him that it was a properly printed ticket
        from this raffle, but not the winner. This means that the number 66 was called,
        and Joss had a ticket with the same number. Since no number was printed twice,
        Joss must have a ticket from a previous raffle. The answer is 1"}}],"created":1798217263,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":92,"prompt_tokens":1081,"total_tokens":1173,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-SHuSqQmllT8ZEYr9Zo8PgK3OmmTCqI0a","timings":{"cache_n":964,"prompt_n":117,"prompt_ms":7082.066,"prompt_per_token_ms":60.53047863247863,"prompt_per_second":16.520602886219926,"predicted_n":92,"predicted_ms":16778.069,"predicted_per_token_ms":184.3743846153846,"predicted_per_second":5.42374691628697}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a9b663ed6d8091a97264d6950d7e300e0570000e1a8373fb24ddd39a7a21cbab
  repeat: 0
version: 1
