interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A pane
      that lets no sound through separates two friends. They use no gadget and write
      nothing, yet they follow every bit of an hour''s gossip. How do they manage
      it?\nChoices: 0 = They hold up notes to the glass.; 1 = Both of them are fluent
      in sign language.; 2 = They shout as loudly as they can.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        pane that separates them must be transparent, allowing them to see each other.
        They can communicate through gestures, which is a form of sign language. The
        answer is 1"}}],"created":1798217450,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":36,"prompt_tokens":1054,"total_tokens":1090,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-o5cxF5mzRK1DyPJTEOJE1dzKtLKvXf78","timings":{"cache_n":964,"prompt_n":90,"prompt_ms":5341.933,"prompt_per_token_ms":59.35481111111111,"prompt_per_second":16.847833920792343,"predicted_n":36,"predicted_ms":5254.898,"predicted_per_token_ms":150.13994285714287,"predicted_per_second":6.660452781386051}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4a843029148aaef12402358e25d71c871e9993db24c7afbd719f133f7d9bc417
  repeat: 0
version: 1
