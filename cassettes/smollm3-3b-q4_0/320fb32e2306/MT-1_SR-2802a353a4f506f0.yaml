interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Four
      of Pim''s teeth have come out since spring, with no decay, fight or accident
      to blame. According to the dentist, nothing could be more normal. How come?\nChoices:
      0 = He eats far too many sweets.; 1 = He plays ice hockey without a mouthguard.;
      2 = He is six, and they were his milk teeth.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because eating sweets does not cause teeth to fall out. Choice 1
        fails, because playing ice hockey without a mouthguard does not cause teeth
        to fall out. If nothing is wrong, the only possible reason is that the teeth
        are not permanent. Choice 2 fits, which rules out choice 3. The answer is
        2"}}],"created":1798241538,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":72,"prompt_tokens":1379,"total_tokens":1451,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-rEtr2CR7Lh87w2WoEs1sjuFtEqmEKaHa","timings":{"cache_n":1287,"prompt_n":92,"prompt_ms":105948.379,"prompt_per_token_ms":1151.6128152173912,"prompt_per_second":0.8683474052963094,"predicted_n":72,"predicted_ms":108468.887,"predicted_per_token_ms":1527.7308028169014,"predicted_per_second":0.6545655806351179}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2802a353a4f506f0aad055a32d74762a589dd048436f6e0f2e005b617eaf26df
  repeat: 0
version: 1
