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
        question is about Corin asking two hundred islanders about their mode of transportation,
        and all of them said they take the ferry. However, only two percent of the
        island''s population actually does. The key here is that Corin asked only
        two hundred islanders, not the entire population. If the island has more than
        two hundred people, then the two percent of the population could still be
        a small number, but not enough to account for all two hundred islanders. Therefore,
        the most plausible explanation is that Corin asked only a small sample of
        the island''s population, and they all happened to say they take the ferry.
        The answer is 0."}}],"created":1798216939,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":134,"prompt_tokens":1066,"total_tokens":1200,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-MyxRLLkmh3ynmYBMM0WA8dY2DBNf8t2e","timings":{"cache_n":964,"prompt_n":102,"prompt_ms":6382.515,"prompt_per_token_ms":62.57367647058824,"prompt_per_second":15.981161031348927,"predicted_n":134,"predicted_ms":22779.032,"predicted_per_token_ms":171.27091729323308,"predicted_per_second":5.8387028913256716}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c04698b0a2be4414aaf92dcfa3111e4e333d989952c961efed99811aed288324
  repeat: 0
version: 1
