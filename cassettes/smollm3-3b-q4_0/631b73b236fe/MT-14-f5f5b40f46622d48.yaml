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
        answer is 3\n\nExplanation: The customer wants other drivers to read the word
        easily, but the sign painter has written the word in reverse order and flipped
        each letter. This means that the word is not readable by anyone who sees it,
        as it is the exact opposite of what the customer intended. Therefore, the
        customer is not pleased with the sign painter''s work, and the correct choice
        is \"None of above.\""}}],"created":1798214441,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":86,"prompt_tokens":903,"total_tokens":989,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-qhrVyiklzkQMNsdaccS4EEqYJlS2Whi3","timings":{"cache_n":805,"prompt_n":98,"prompt_ms":5868.052,"prompt_per_token_ms":59.87808163265306,"prompt_per_second":16.700601835157563,"predicted_n":86,"predicted_ms":15800.025,"predicted_per_token_ms":185.88264705882352,"predicted_per_second":5.379738323198856}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f5f5b40f46622d480f3d0ae65989b0a0dfe8f6a2754ce01710a0ee2019e9936c
  repeat: 0
version: 1
