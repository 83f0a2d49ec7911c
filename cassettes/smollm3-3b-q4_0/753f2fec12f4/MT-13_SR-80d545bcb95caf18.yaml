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
        0 fails, because the pane blocks sound. Choice 2 fails, because shouting would
        be heard through the pane. A pane that blocks sound can still let light through.
        If the friends are fluent in sign language, they can communicate through gestures.
        Choice 1 fits, which rules out choice 3. The answer is 1"}}],"created":1798210609,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":69,"prompt_tokens":1357,"total_tokens":1426,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-Q0QUTMBsmMQLGQvdY6rmEgSSsd557BDU","timings":{"cache_n":1267,"prompt_n":90,"prompt_ms":6070.69,"prompt_per_token_ms":67.45211111111111,"prompt_per_second":14.82533286990441,"predicted_n":69,"predicted_ms":13722.106,"predicted_per_token_ms":201.79567647058823,"predicted_per_second":4.955507558387903}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 80d545bcb95caf182de8f1e2b23d723b95a99537d0cd0267d7a927e7b3237aed
  repeat: 0
version: 1
