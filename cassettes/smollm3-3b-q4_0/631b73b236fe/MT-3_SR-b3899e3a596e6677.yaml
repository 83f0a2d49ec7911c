interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Corin
      puts the same question to two hundred islanders, and all of them honestly reply
      that they travel by ferry. Across the island, just two per cent of people do.
      What explains his result?\nChoices: 0 = Two hundred people is the island''s
      whole population.; 1 = People said yes only to be polite to him.; 2 = He did
      all of his asking among passengers on the ferry.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: The question states that Corin asked two hundred
        islanders, and all of them replied that they travel by ferry. However, only
        two percent of the actual population does. This suggests that the islanders
        are not representative of the entire population, and their answers are influenced
        by Corin''s presence. They might be saying they take the ferry to be polite
        or to avoid confrontation, rather than genuinely traveling by ferry."}}],"created":1798213363,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":91,"prompt_tokens":907,"total_tokens":998,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-HyWe8tS300S2mC9SIgsttXvE022e6Q4r","timings":{"cache_n":805,"prompt_n":102,"prompt_ms":5637.354,"prompt_per_token_ms":55.26817647058824,"prompt_per_second":18.09359497381218,"predicted_n":91,"predicted_ms":14762.969,"predicted_per_token_ms":164.03298888888887,"predicted_per_second":6.096334687148636}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b3899e3a596e6677a08b91b7b2d5960705d2d34d298d0e3303fd8304f09c5316
  repeat: 0
version: 1
