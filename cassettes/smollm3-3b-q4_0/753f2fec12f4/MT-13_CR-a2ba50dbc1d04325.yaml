interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ten
      metres under the sea, with her mouth full of breathing gear and no radio or
      slate, Noor tells her partner that she is cold and wants to go up. He understands
      at once. How?\nChoices: 0 = She waits until they are both back on the boat.;
      1 = She makes the hand signals that divers learn.; 2 = She speaks slowly into
      the microphone in her helmet.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she wants to go up immediately. Choice 1 fits, because divers
        use hand signals to communicate underwater. Choice 2 fails, because speaking
        into a microphone underwater is not effective. The answer is 1"}}],"created":1798210627,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":48,"prompt_tokens":1367,"total_tokens":1415,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-gwZGo2A4xDLVP1QpcZasLc7LN6AvQFV8","timings":{"cache_n":1267,"prompt_n":100,"prompt_ms":7592.255,"prompt_per_token_ms":75.92255,"prompt_per_second":13.171317349061642,"predicted_n":48,"predicted_ms":10326.807,"predicted_per_token_ms":219.71929787234043,"predicted_per_second":4.551261585502663}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a2ba50dbc1d04325f3f6167cb244858be1f47162ce64dc4a5432ee86bc84cb8a
  repeat: 0
version: 1
