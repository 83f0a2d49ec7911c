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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Noor, being a diver, knows the hand signals that
        are used to communicate underwater. She uses these signals to tell her partner
        that she wants to go up, as she is cold and uncomfortable at the depth of
        ten meters."}}],"created":1798214420,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":55,"prompt_tokens":905,"total_tokens":960,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-GaHyh0iOMZexiI784fTEApU9qlXCRmpW","timings":{"cache_n":805,"prompt_n":100,"prompt_ms":6245.978,"prompt_per_token_ms":62.45978,"prompt_per_second":16.010302950154482,"predicted_n":55,"predicted_ms":9474.001,"predicted_per_token_ms":175.44446296296297,"predicted_per_second":5.699809404706628}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 13ec39a93d36db3e3921a7a90184214b4a88e8e103b289b1db329f5221d6b675
  repeat: 0
version: 1
