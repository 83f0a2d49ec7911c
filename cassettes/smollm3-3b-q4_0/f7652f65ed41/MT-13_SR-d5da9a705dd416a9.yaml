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
        0 fails, because holding notes would let sound through. Choice 2 fails, because
        shouting would make noise. A pane that blocks sound cannot let any communication
        through. Choice 1 fits, which rules out choice 3. The answer is 1"}}],"created":1798275338,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":53,"prompt_tokens":1333,"total_tokens":1386,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-mvNBNAGGKbvw3yC8lvVLE7KvweDqEtO3","timings":{"cache_n":1243,"prompt_n":90,"prompt_ms":5110.328,"prompt_per_token_ms":56.781422222222226,"prompt_per_second":17.611394024023504,"predicted_n":53,"predicted_ms":30275.345,"predicted_per_token_ms":582.2181730769231,"predicted_per_second":1.7175691969819007}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d5da9a705dd416a9bb32635eae76bfb069670dbed922615b5fab318bcf049ecb
  repeat: 0
version: 1
