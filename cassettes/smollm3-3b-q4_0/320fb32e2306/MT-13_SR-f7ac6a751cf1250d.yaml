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
        0 fails, because the pane blocks sound. Choice 2 fails, because shouting cannot
        be heard through a pane. A pane that blocks sound can still let light through.
        If two friends are fluent in sign language, they can communicate without words
        or gadgets. Choice 1 fits, which rules out choice 3. The answer is 1"}}],"created":1798274357,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":71,"prompt_tokens":1377,"total_tokens":1448,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-G8Pf9q3ebI7pcicdtyh7SjwlfGYMjHDg","timings":{"cache_n":1287,"prompt_n":90,"prompt_ms":5235.514,"prompt_per_token_ms":58.17237777777778,"prompt_per_second":17.190289243806816,"predicted_n":71,"predicted_ms":44043.666,"predicted_per_token_ms":629.1952285714285,"predicted_per_second":1.58933182355892}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f7ac6a751cf1250d74adf8a85f3701b1a68eb544d5d1b31cae58dcd14fc1f66e
  repeat: 0
version: 1
