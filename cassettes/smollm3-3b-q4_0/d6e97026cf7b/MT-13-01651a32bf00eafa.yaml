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
        answer is 0. Both of them are fluent in sign language. They can communicate
        effectively without any devices or written notes, relying solely on their
        sign language skills to convey their messages."}}],"created":1798209233,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":39,"prompt_tokens":169,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-73W6JWuKDG7Pnc8oRylseR3NsaUrialS","timings":{"cache_n":84,"prompt_n":85,"prompt_ms":4224.485,"prompt_per_token_ms":49.69982352941176,"prompt_per_second":20.12079578930923,"predicted_n":39,"predicted_ms":5257.59,"predicted_per_token_ms":138.35763157894738,"predicted_per_second":7.227646126837581}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 01651a32bf00eafafc8376cb88b8adab1c9b1b7ba1a82274bb27d2b9c01ed3f8
  repeat: 0
version: 1
