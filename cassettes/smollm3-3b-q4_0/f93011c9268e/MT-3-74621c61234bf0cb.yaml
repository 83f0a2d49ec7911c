interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Only
      one islander in fifty ever uses the ferry. Yet when Corin asks two hundred islanders
      whether they use it, every one truthfully says yes. How?\nChoices: 0 = People
      said yes only to be polite to him.; 1 = He did all of his asking among passengers
      on the ferry.; 2 = Two hundred people is the island''s whole population.; 3
      = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2"}}],"created":1798215338,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":883,"total_tokens":889,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-tlieS5DOIZHHyz46qv0UQ6RuMBMGuo6G","timings":{"cache_n":788,"prompt_n":95,"prompt_ms":5854.727,"prompt_per_token_ms":61.62870526315789,"prompt_per_second":16.2262049110061,"predicted_n":6,"predicted_ms":807.167,"predicted_per_token_ms":161.4334,"predicted_per_second":6.194504978523651}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 74621c61234bf0cb999abacd79c8eb0252fc90c9d8bea007e98df9ee9f9c0f29
  repeat: 0
version: 1
