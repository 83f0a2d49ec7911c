interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Two
      friends stand on opposite sides of a soundproof window. With no device and nothing
      written down, they gossip for an hour and miss nothing. How?\nChoices: 0 = Both
      of them are fluent in sign language.; 1 = They hold up notes to the glass.;
      2 = They shout as loudly as they can.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the window is soundproof. Choice 1 fails, because the window
        is soundproof. Choice 2 fails, because soundproof windows block sound. The
        only way they can communicate without a device or writing is if they use a
        method that doesn''t involve sound or writing. The answer is 3"}}],"created":1798210590,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":67,"prompt_tokens":1352,"total_tokens":1419,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-tH1u5ySsfBDvvgUjP5O2GKSBraCyfvvO","timings":{"cache_n":1267,"prompt_n":85,"prompt_ms":6476.938,"prompt_per_token_ms":76.1992705882353,"prompt_per_second":13.123485202421268,"predicted_n":67,"predicted_ms":11869.141,"predicted_per_token_ms":179.83546969696968,"predicted_per_second":5.560638297244931}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b0ee84cda45bd0a31571960eabc6957129d81c7b517b04b3eb32c1c1025f643e
  repeat: 0
version: 1
