interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A sign
      painter writes a word on the front of a van with every letter flipped and in
      reverse order. The customer, who wants other drivers to read it easily, is delighted.
      Why?\nChoices: 0 = The customer wants to keep the word a secret.; 1 = The customer
      is pleased to get a discount for the mistake.; 2 = Drivers ahead will see it
      in their mirrors.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nThe sign painter wrote the word in reverse order and flipped
        each letter, which would make it unreadable to others. However, the customer
        was delighted because the painter actually wrote the word correctly, but in
        reverse order. This way, when the customer reads the word from right to left,
        it appears as if it was written correctly. The customer was pleased because
        the painter had cleverly reversed the word, making it readable when viewed
        from the correct direction."}}],"created":1798216321,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":97,"prompt_tokens":886,"total_tokens":983,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-YlrVxa5fyDDLKad1lDad3OCISPjOrL6x","timings":{"cache_n":788,"prompt_n":98,"prompt_ms":6525.647,"prompt_per_token_ms":66.58823469387755,"prompt_per_second":15.017667979895327,"predicted_n":97,"predicted_ms":18125.965,"predicted_per_token_ms":188.81213541666668,"predicted_per_second":5.296269743431591}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f2fac8cf9ed0f544b21ac7222a1b8309f819706f39a9175a977a0d6254b0a18b
  repeat: 0
version: 1
