interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: New
      novels by Ada Crane and by Rex Holt come out every year, and each author writes
      every word unaided. Both sets of manuscripts are typed in one cottage, where
      only one person has ever lived or worked. How?\nChoices: 0 = They are married
      and share the cottage.; 1 = They are two pen names of one writer.; 2 = Ada writes
      there by day, and Rex comes in to write at night.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The puzzle states that only one person has ever
        lived or worked in the cottage. If Ada and Rex were both writing there, that
        would mean two people have been in the cottage, which contradicts the given
        information. Therefore, the correct answer is \"None of above.\""}}],"created":1798276867,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":540,"total_tokens":603,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-ZbTLjfgjKqLRgHqtXZ29RVC9pRoN7OuI","timings":{"cache_n":433,"prompt_n":107,"prompt_ms":3931.623,"prompt_per_token_ms":36.744140186915885,"prompt_per_second":27.215223840129127,"predicted_n":63,"predicted_ms":28814.326,"predicted_per_token_ms":464.7471935483871,"predicted_per_second":2.151707452744166}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: af8f46e71060c91329a2502346dfa60cf58100770c781dbe5c5d3cbb6c1fa653
  repeat: 0
version: 1
