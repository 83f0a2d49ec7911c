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
        island. Choice 2 fails, because the ferry passengers would not know the questioner''s
        intent. A ferry is a mode of transport, and people who use it would know that.
        Choice 1 fits, which rules out choice 3. The answer is 1"}}],"created":1798274975,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":71,"prompt_tokens":1345,"total_tokens":1416,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-1OEgxFO3UjekJWalvOWYwUolqAObTFNY","timings":{"cache_n":1243,"prompt_n":102,"prompt_ms":4121.388,"prompt_per_token_ms":40.405764705882355,"prompt_per_second":24.74894380242773,"predicted_n":71,"predicted_ms":31059.225,"predicted_per_token_ms":443.70321428571424,"predicted_per_second":2.2537587463949924}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bb58379bd4100910c75927b58548ff33b0c1414ca29b03c736b802b5b8346327
  repeat: 0
version: 1
