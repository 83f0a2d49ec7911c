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
        answer is 1"}}],"created":1798214404,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":895,"total_tokens":901,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-Ixeduyfne2F5dE5rBn5bIOse65yL4nFn","timings":{"cache_n":805,"prompt_n":90,"prompt_ms":5971.642,"prompt_per_token_ms":66.35157777777778,"prompt_per_second":15.071231664590746,"predicted_n":6,"predicted_ms":849.865,"predicted_per_token_ms":169.973,"predicted_per_second":5.883287345637248}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 34259c785d38eccf2a33ab3bcf47a390e536301b89e92c5e6fc39260b145098d
  repeat: 0
version: 1
