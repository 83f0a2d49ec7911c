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
        caller would have checked for tickets from last year. Choice 2 fails, because
        the caller would have checked for people who got there first. The caller only
        checks if the number has been called before. Since 66 was just called, Joss''s
        ticket is not the winner. The answer is 3"}}],"created":1798274230,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":82,"prompt_tokens":1404,"total_tokens":1486,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-sHOzumb1d63D3uxGSjRL60h5ssnP8h63","timings":{"cache_n":1287,"prompt_n":117,"prompt_ms":6804.238,"prompt_per_token_ms":58.15588034188035,"prompt_per_second":17.19516571877703,"predicted_n":82,"predicted_ms":42043.175,"predicted_per_token_ms":519.0515432098766,"predicted_per_second":1.9265909389573932}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d9ed5f760b801b75fa00f7540ad183fb287f9e9bd4f385b2a5a184b2f9a09cf5
  repeat: 0
version: 1
