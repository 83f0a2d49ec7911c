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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nDivers
        use specific hand signals to communicate underwater. Noor can tell her partner
        she wants to go up by using these signals. The answer is 1"}}],"created":1798217461,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":1064,"total_tokens":1096,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-Q6bG7YJfZBgVEkVcroS7Cb80TiIVqebH","timings":{"cache_n":964,"prompt_n":100,"prompt_ms":5861.699,"prompt_per_token_ms":58.616989999999994,"prompt_per_second":17.059900209819716,"predicted_n":32,"predicted_ms":4944.267,"predicted_per_token_ms":159.49248387096773,"predicted_per_second":6.269887932832107}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: db611bb8fbd5a5ce5f76d6a3bd594ddacf0d527bca02e18448a96b5df9f19608
  repeat: 0
version: 1
