interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Two
      friends stand on opposite sides of a soundproof window. With no device and nothing
      written down, they gossip for an hour and miss nothing. How?\nChoices: 0 = Both
      of them are fluent in sign language.; 1 = They hold up notes to the glass.;
      2 = They shout as loudly as they can.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the window is soundproof. Choice 1 fails, because the window
        is soundproof. Choice 2 fails, because soundproof windows block sound. The
        only way they can communicate without devices or writing is if they use a
        method that doesn''t involve sound or writing. The answer is 3."}}],"created":1798219883,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":67,"prompt_tokens":1379,"total_tokens":1446,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-tiklb5f0786TVjtjEu1KxMAquvEgJYbD","timings":{"cache_n":1294,"prompt_n":85,"prompt_ms":6305.662,"prompt_per_token_ms":74.18425882352942,"prompt_per_second":13.479948655668508,"predicted_n":67,"predicted_ms":23739.155,"predicted_per_token_ms":359.68416666666667,"predicted_per_second":2.7802169032554023}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1e3bff4d157a918131c1494e4846c0217b7cdf16d844b3f68f8938707c4df7c7
  repeat: 0
version: 1
