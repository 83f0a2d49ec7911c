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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because two hundred people cannot be the entire population of an
        island. Choice 2 fails, because the ferry passengers would not all say they
        travel by ferry if they actually do. A ferry is a mode of transport, and if
        two percent of the population actually use it, the rest would not. Choice
        1 fits, which rules out choice 3. The answer is 1"}}],"created":1798209955,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":82,"prompt_tokens":1369,"total_tokens":1451,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-6MyDcFIASAF5LbGFKmsU0ZzhjNfEbzwV","timings":{"cache_n":1267,"prompt_n":102,"prompt_ms":6058.182,"prompt_per_token_ms":59.393941176470584,"prompt_per_second":16.836734188573406,"predicted_n":82,"predicted_ms":16630.003,"predicted_per_token_ms":205.3086790123457,"predicted_per_second":4.870714695601678}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 957d0d5c57c646d69f8a3244459828568d8a2554dbafa0e2abf410d80d5a3f4d
  repeat: 0
version: 1
