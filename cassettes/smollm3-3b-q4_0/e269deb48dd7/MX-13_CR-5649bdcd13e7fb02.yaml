interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A string
      quartet plays a piece in twelve minutes. How long do sixteen musicians take
      to play the same piece together, at the same tempo?\nChoices: 0 = Forty-eight
      minutes.; 1 = Three minutes.; 2 = Six minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nTo
        solve this problem, we need to understand the relationship between the number
        of musicians and the time taken to play the piece.\n\nThe string quartet consists
        of 4 musicians and plays the piece in 12 minutes. If we have 16 musicians,
        we need to determine how much longer it will take them to play the same piece
        at the same tempo.\n\nSince the tempo (speed) remains the same, the total
        time taken will be proportional to the number of musicians. If 4 musicians
        take 12 minutes, then 1 musician would take 4 times as long, which is 48 minutes.
        Therefore, 16 musicians, being 4 times as many as the quartet, will take 4
        times as long as the quartet.\n\nSo, 16 musicians will take 4 * 12 minutes
        = 48 minutes to play the same piece.\n\nThe answer is 0 = Forty-eight minutes."}}],"created":1798276598,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":184,"prompt_tokens":188,"total_tokens":372,"prompt_tokens_details":{"cached_tokens":120}},"id":"chatcmpl-JGdfDCSTzqEMJhKKXNeyveq5tQ7gQuBP","timings":{"cache_n":120,"prompt_n":68,"prompt_ms":2356.912,"prompt_per_token_ms":34.66047058823529,"prompt_per_second":28.851310528352354,"predicted_n":184,"predicted_ms":64049.389,"predicted_per_token_ms":349.9966612021858,"predicted_per_second":2.857170112895222}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5649bdcd13e7fb028bb3fed76f8c74373107757317a72f5cc55040882414c80e
  repeat: 0
version: 1
