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
        answer is 2. If there are only fifty islanders who use the ferry, and Corin
        asked two hundred islanders, then he must have asked everyone on the island.
        Since everyone uses the ferry, they all truthfully say yes."}}],"created":1798211217,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":51,"prompt_tokens":1041,"total_tokens":1092,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-qahMsDolxQRhhtbEGKJgoUZUDq10NTj2","timings":{"cache_n":946,"prompt_n":95,"prompt_ms":6731.081,"prompt_per_token_ms":70.85348421052632,"prompt_per_second":14.113631970852826,"predicted_n":51,"predicted_ms":9657.37,"predicted_per_token_ms":193.1474,"predicted_per_second":5.177393016939394}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9ea51100ac9631ee24ae0cdabb0a95c805528c1924b6ca2888f621caea687e54
  repeat: 0
version: 1
