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
        answer is 2\n\nExplanation: The caller announced number 66, and Joss ran up
        with his ticket, thinking it was the winner. However, the caller showed him
        that it was not the winner. This is because someone else with the same number
        66 got there first, and the raffle caller had already checked the tickets."}}],"created":1798215926,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":70,"prompt_tokens":905,"total_tokens":975,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-9UUGtgyAg54D6dogvqDzcebxVDAlTt1k","timings":{"cache_n":788,"prompt_n":117,"prompt_ms":7014.709,"prompt_per_token_ms":59.95477777777778,"prompt_per_second":16.67923787002426,"predicted_n":70,"predicted_ms":11357.992,"predicted_per_token_ms":164.60857971014494,"predicted_per_second":6.075017485485111}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 36f480eb0f85e2c04e43153cbb4b2d9ee7b83079078cda49bae6a91574d93d21
  repeat: 0
version: 1
