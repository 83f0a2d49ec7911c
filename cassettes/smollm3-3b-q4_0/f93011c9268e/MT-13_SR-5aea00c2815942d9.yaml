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
        answer is 1"}}],"created":1798216281,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":878,"total_tokens":884,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-nfXGbu3KeLlJdzcNUkoHAag8o3qQxH24","timings":{"cache_n":788,"prompt_n":90,"prompt_ms":5737.811,"prompt_per_token_ms":63.753455555555554,"prompt_per_second":15.685424284627013,"predicted_n":6,"predicted_ms":970.807,"predicted_per_token_ms":194.16140000000001,"predicted_per_second":5.150354292871806}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5aea00c2815942d9765d15020c9b2ceaaa6886e9f03ea87fbb60b05644b5c358
  repeat: 0
version: 1
