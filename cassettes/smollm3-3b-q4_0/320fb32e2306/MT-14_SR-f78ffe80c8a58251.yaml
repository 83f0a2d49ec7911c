interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A customer
      wants the word on the nose of a van to be easy for other motorists to read.
      The painter does it back to front, each letter reversed, and the customer could
      not be happier. Why?\nChoices: 0 = Drivers ahead will see it in their mirrors.;
      1 = The customer wants to keep the word a secret.; 2 = The customer is pleased
      to get a discount for the mistake.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the customer wants the word to be readable, not reversed.
        Choice 1 fails, because the customer is happy with the result, not wanting
        to keep it secret. Choice 2 fails, because the customer is happy with the
        reversed letters, not a discount. The painter reversed the letters to make
        them readable in the rearview mirror. Choice 0 fits, which rules out choice
        3. The answer is 0"}}],"created":1798274413,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":91,"prompt_tokens":1389,"total_tokens":1480,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-C7XNHbCnJ1lxrbITjZww94GL5tDUoH0E","timings":{"cache_n":1287,"prompt_n":102,"prompt_ms":4928.164,"prompt_per_token_ms":48.31533333333333,"prompt_per_second":20.697363155933935,"predicted_n":91,"predicted_ms":56229.344,"predicted_per_token_ms":624.7704888888888,"predicted_per_second":1.600587764281938}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f78ffe80c8a58251b25a977aa4550ee552f3971962be304a4a486b2a3ce3ce61
  repeat: 0
version: 1
