interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: An
      empty room is entered by three people, and no other person passes through its
      door, windows or walls that night. When morning comes, four people leave it.
      How can this be?\nChoices: 0 = A fourth person had been hiding in there all
      along.; 1 = One of them gave birth during the night.; 2 = Somebody climbed in
      through the window.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The problem states that no other person passed
        through the room''s door, windows, or walls that night. However, when morning
        comes, four people leave the room. The only way this can happen is if one
        of the three people who entered the room gave birth during the night, resulting
        in a fourth person leaving the room. This is the only logical explanation
        that fits the given conditions."}}],"created":1798214533,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":86,"prompt_tokens":899,"total_tokens":985,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-P2IzSaXcyVQpvCoNsIntT0RShpleSwDq","timings":{"cache_n":805,"prompt_n":94,"prompt_ms":6467.752,"prompt_per_token_ms":68.80587234042554,"prompt_per_second":14.533643219467907,"predicted_n":86,"predicted_ms":18256.454,"predicted_per_token_ms":214.7818117647059,"predicted_per_second":4.655887720583635}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7a8b7c6c834db2933d9deb5c8053f513ae2393b1626ebf4023c813523fb55745
  repeat: 0
version: 1
