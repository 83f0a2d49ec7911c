interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Thirty
      years ago an eight-year-old sat for a very accurate portrait, and nobody has
      altered it since. What age does the painted figure appear to be today?\nChoices:
      0 = Thirty-eight.; 1 = Twenty-two.; 2 = Thirty.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the figure is not thirty-eight years old. Choice 1 fails,
        because the figure is not twenty-two years old. Choice 2 fits, because the
        figure is thirty years old, as no alterations have been made to the portrait.
        Choice 3 fails, because the correct answer is not none of the above. The answer
        is 2"}}],"created":1798276336,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":75,"prompt_tokens":776,"total_tokens":851,"prompt_tokens_details":{"cached_tokens":707}},"id":"chatcmpl-NJABG9tTwEGJjSH5k6vR0sODO1OKGeRX","timings":{"cache_n":707,"prompt_n":69,"prompt_ms":3100.345,"prompt_per_token_ms":44.93253623188406,"prompt_per_second":22.255587684596396,"predicted_n":75,"predicted_ms":57295.434,"predicted_per_token_ms":774.2626216216216,"predicted_per_second":1.2915514349712403}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e5422eb98e9484b313055e5d2561f68a7b1dc245b58d481a3a235969e5aa203d
  repeat: 0
version: 1
