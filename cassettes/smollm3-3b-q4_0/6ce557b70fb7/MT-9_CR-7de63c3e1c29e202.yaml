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
        1 fails, because the caller specifically mentions that the ticket is from
        this raffle. Choice 2 fails, because the caller says no number was printed
        twice. A ticket with a number that is the reverse of another number would
        not be printed, as numbers are not reversed in raffles. Choice 0 fits, which
        rules out choice 3. The answer is 0"}}],"created":1798219630,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":78,"prompt_tokens":1411,"total_tokens":1489,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-DcBxerOBdpgYrCPpXdMmKnY15XeR8fzG","timings":{"cache_n":1294,"prompt_n":117,"prompt_ms":7453.889,"prompt_per_token_ms":63.708452991452994,"prompt_per_second":15.69650420069309,"predicted_n":78,"predicted_ms":13453.375,"predicted_per_token_ms":174.71915584415584,"predicted_per_second":5.723470876267108}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7de63c3e1c29e202faebf054cbd3febb0f744a9257230b6649faa497a4e54025
  repeat: 0
version: 1
