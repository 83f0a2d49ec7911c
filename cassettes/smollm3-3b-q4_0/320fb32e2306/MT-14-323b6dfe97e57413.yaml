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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the customer is delighted, not secretive. Choice 1 fails,
        because the customer is pleased, not because of a mistake. Choice 2 fails,
        because the customer wants the word to be read easily, not in the mirror.
        The painter flipped and reversed the letters to make them readable by others,
        not to hide them. No choice fits, so the answer is 3. The answer is 3"}}],"created":1798274406,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":88,"prompt_tokens":1385,"total_tokens":1473,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-jERgbzOBr1BOnQ9FDEbHwCxNgrEJPebX","timings":{"cache_n":1287,"prompt_n":98,"prompt_ms":6732.37,"prompt_per_token_ms":68.69765306122449,"prompt_per_second":14.556538039353155,"predicted_n":88,"predicted_ms":55273.426,"predicted_per_token_ms":635.326735632184,"predicted_per_second":1.5739932603417781}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 323b6dfe97e57413427e5038b45a55f51a9324d3fcfe07e6ac6967f5f9dc508b
  repeat: 0
version: 1
