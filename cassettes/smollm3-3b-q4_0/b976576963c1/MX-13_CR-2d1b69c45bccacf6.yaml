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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: A string quartet consists of four musicians. If
        sixteen musicians play the same piece together, the total number of parts
        (or voices) doubles. Since the tempo remains the same, the time taken to play
        the piece together will be half the time taken by the quartet. Therefore,
        12 minutes divided by 2 equals 6 minutes. However, the given choices do not
        include 6 minutes. The correct answer is not among the provided choices, so
        the answer is 3."}}],"created":1798276217,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":107,"prompt_tokens":501,"total_tokens":608,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-kgRymiXcFvmE6U2nSFHoeDbFYrwnc4VO","timings":{"cache_n":433,"prompt_n":68,"prompt_ms":1941.128,"prompt_per_token_ms":28.546,"prompt_per_second":35.0311777481959,"predicted_n":107,"predicted_ms":78965.376,"predicted_per_token_ms":744.9563773584906,"predicted_per_second":1.3423604796107091}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2d1b69c45bccacf67db5239ea1d08ef784ecde083b3d3200ebce4ccd87d9ac76
  repeat: 0
version: 1
