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
        divers use to communicate underwater. She uses these signals to tell her partner
        that she wants to go up."}}],"created":1798216296,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":42,"prompt_tokens":888,"total_tokens":930,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-k9fsfkdVtN1La2YXEP2WyyvtXNFirYWg","timings":{"cache_n":788,"prompt_n":100,"prompt_ms":6711.323,"prompt_per_token_ms":67.11323,"prompt_per_second":14.900191810169172,"predicted_n":42,"predicted_ms":7715.393,"predicted_per_token_ms":188.18031707317073,"predicted_per_second":5.3140520515286775}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c45ac4d1ac3442456fa7a676ce777f27150949c5a227ba4e5c4ac5355f36d4e5
  repeat: 0
version: 1
