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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because holding notes to the glass would not block sound. Choice
        2 fails, because shouting would not block sound. A pane that blocks sound
        must be thick enough to prevent sound waves from passing through. The friends
        could be on opposite sides of the pane, each whispering into a cupped hand,
        so that the sound waves do not reach the other side. However, none of the
        choices mention whispering or cupped hands. The answer is 3."}}],"created":1798219922,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":98,"prompt_tokens":1384,"total_tokens":1482,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-ojMeJN7zW2Pqh7QpgZftDnqm9v6480AV","timings":{"cache_n":1294,"prompt_n":90,"prompt_ms":13193.472,"prompt_per_token_ms":146.59413333333333,"prompt_per_second":6.821555387391583,"predicted_n":98,"predicted_ms":25929.796,"predicted_per_token_ms":267.3174845360825,"predicted_per_second":3.7408701557081288}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 400f4af9b3b2286f92c50c8f223e1d32ee942ceb8d59af7f8b1118189f22bdf7
  repeat: 0
version: 1
