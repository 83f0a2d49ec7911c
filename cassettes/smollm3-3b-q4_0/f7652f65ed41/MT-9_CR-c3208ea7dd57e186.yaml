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
        caller would have checked for duplicates. Choice 2 fails, because the caller
        would have checked for duplicates. The caller only checked that the ticket
        was printed correctly, not that the number was unique. No choice says that
        the number was not unique. The answer is 3"}}],"created":1798275205,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":75,"prompt_tokens":1360,"total_tokens":1435,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-IMotuUgkbWI3GrRR8oa9sC8Gmd33vJxU","timings":{"cache_n":1243,"prompt_n":117,"prompt_ms":5146.919,"prompt_per_token_ms":43.99076068376068,"prompt_per_second":22.732046103698156,"predicted_n":75,"predicted_ms":43335.0,"predicted_per_token_ms":585.6081081081081,"predicted_per_second":1.7076266297450098}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c3208ea7dd57e1862935d7b09495fd321cd4fe0d3d80a5224e05458fbdd4a86a
  repeat: 0
version: 1
