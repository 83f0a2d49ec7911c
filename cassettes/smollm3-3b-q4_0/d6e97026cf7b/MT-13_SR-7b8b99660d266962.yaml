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
        answer is 1. Both of them are fluent in sign language. They can communicate
        silently through gestures, allowing them to follow every bit of gossip without
        needing any gadgets or writing anything down."}}],"created":1798209244,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":40,"prompt_tokens":174,"total_tokens":214,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-KOpflPEUjQj7AuXINwA7tiWHeJ4OHxp3","timings":{"cache_n":84,"prompt_n":90,"prompt_ms":4752.777,"prompt_per_token_ms":52.80863333333333,"prompt_per_second":18.93629766345023,"predicted_n":40,"predicted_ms":5506.47,"predicted_per_token_ms":141.19153846153847,"predicted_per_second":7.082577404398824}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7b8b99660d26696229d80d2705b1ee48fd7dc1c7bfa9f6646de6e375eb431a98
  repeat: 0
version: 1
