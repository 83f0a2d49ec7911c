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
        0 fails, because the question was asked to two hundred islanders, not the
        entire population. Choice 2 fails, because the ferry is not mentioned in the
        question. The islanders are not on a ferry, but they are all saying they take
        the ferry. The only way this can happen is if the islanders are not actually
        on the ferry, but they are pretending to be. They are lying to Corin, but
        telling the truth to themselves. Choice 1 fits, which rules out choice 3.
        The answer is 1"}}],"created":1798241623,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":112,"prompt_tokens":1389,"total_tokens":1501,"prompt_tokens_details":{"cached_tokens":1388}},"id":"chatcmpl-16LUGfCwFbDjKBxPFRSpgOAxuBWqJD9s","timings":{"cache_n":1388,"prompt_n":1,"prompt_ms":105953.164,"prompt_per_token_ms":105953.164,"prompt_per_second":0.009438132494089558,"predicted_n":112,"predicted_ms":193308.034,"predicted_per_token_ms":1741.51381981982,"predicted_per_second":0.5742130717650359}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 39df0e15eb2cf9f254d83395906f471253e7c7d232072366a80750edccaf0f9e
  repeat: 0
version: 1
