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
        answer is 2. Two hundred people is the island''s whole population."}}],"created":1798208673,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":179,"total_tokens":196,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-yqvytBfjEQsze84yK8HdIUqmHBD20kPv","timings":{"cache_n":84,"prompt_n":95,"prompt_ms":5684.508,"prompt_per_token_ms":59.83692631578947,"prompt_per_second":16.71208836367193,"predicted_n":17,"predicted_ms":2025.841,"predicted_per_token_ms":126.6150625,"predicted_per_second":7.897954479152116}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6a02432c8fda1c51eb771e5d09de50573b8a14281f9f0cb96fc5113cdf684207
  repeat: 0
version: 1
