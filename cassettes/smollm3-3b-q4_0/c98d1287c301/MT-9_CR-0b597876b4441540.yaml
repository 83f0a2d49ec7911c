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
        he had read 66. The caller showed him that it was not the winner, and no number
        was printed twice. This means that the number 66 was called, and Joss had
        a ticket with the number 66, but he was not the winner. The only way this
        could happen is if someone else had the winning ticket with the number 66.
        The answer is 2"}}],"created":1798211580,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":98,"prompt_tokens":1063,"total_tokens":1161,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-MkLZiuitl4AFozHbreOHqlCqwV1zc4EZ","timings":{"cache_n":946,"prompt_n":117,"prompt_ms":6786.437,"prompt_per_token_ms":58.003735042735045,"prompt_per_second":17.240269083762215,"predicted_n":98,"predicted_ms":18308.897,"predicted_per_token_ms":188.75151546391754,"predicted_per_second":5.297970707902284}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0b597876b444154026d868ac2577e46b5821db154ef27ce2cd1ab5659d07983e
  repeat: 0
version: 1
