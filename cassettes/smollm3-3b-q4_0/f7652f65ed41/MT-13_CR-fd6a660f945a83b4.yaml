interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ten
      metres under the sea, with her mouth full of breathing gear and no radio or
      slate, Noor tells her partner that she is cold and wants to go up. He understands
      at once. How?\nChoices: 0 = She waits until they are both back on the boat.;
      1 = She makes the hand signals that divers learn.; 2 = She speaks slowly into
      the microphone in her helmet.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        1 fails, because she cannot make hand signals underwater. Choice 2 fails,
        because speaking into a microphone underwater is difficult and unlikely to
        be understood. At the same time, she cannot see her partner, so she cannot
        point to the boat. The only way she can communicate is by using the hand signals
        that divers learn. The answer is 1"}}],"created":1798275368,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":73,"prompt_tokens":1343,"total_tokens":1416,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-DaJPjMcyCOSKq4GFPhEr7aXl9f92SgrP","timings":{"cache_n":1243,"prompt_n":100,"prompt_ms":5718.658,"prompt_per_token_ms":57.186580000000006,"prompt_per_second":17.486620112620827,"predicted_n":73,"predicted_ms":44724.068,"predicted_per_token_ms":621.1676111111111,"predicted_per_second":1.6098714455044654}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: fd6a660f945a83b4b6e70b82d5a431a7067216fdce5eb51e179014cdd03447f7
  repeat: 0
version: 1
