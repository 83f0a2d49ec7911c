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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        friends must be using a form of communication that does not require sound.
        The only option that fits is sign language. The answer is 0"}}],"created":1798211728,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":30,"prompt_tokens":1031,"total_tokens":1061,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-pniFcr5ARCPlQ8GoWD3exAzsj2WH2i1T","timings":{"cache_n":946,"prompt_n":85,"prompt_ms":5064.38,"prompt_per_token_ms":59.58094117647059,"prompt_per_second":16.783890624321238,"predicted_n":30,"predicted_ms":4323.646,"predicted_per_token_ms":149.09124137931033,"predicted_per_second":6.707302124179455}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ffb996b54559d1c362c8081314fc1bd71117031ead9b7a3ce0f4fff8f49d4b08
  repeat: 0
version: 1
