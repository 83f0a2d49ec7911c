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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0. The customer wants the word on the nose of the van to be easy
        for other motorists to read, but the painter did it back to front, reversing
        each letter. This means that when the customer sees the reversed letters,
        they are actually the correct letters, making it easy for other motorists
        to read the word. The customer was happy because the reversed letters were
        the correct ones, allowing them to be easily read."}}],"created":1798216343,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":89,"prompt_tokens":890,"total_tokens":979,"prompt_tokens_details":{"cached_tokens":789}},"id":"chatcmpl-bds5Og8A0fks6gsJNcalByJ20yhk9DUh","timings":{"cache_n":789,"prompt_n":101,"prompt_ms":6182.415,"prompt_per_token_ms":61.2120297029703,"prompt_per_second":16.336658085877442,"predicted_n":89,"predicted_ms":15830.49,"predicted_per_token_ms":179.8919318181818,"predicted_per_second":5.55889299699504}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 91c18143f3293a17a77950ff27f3618a2f4b97f9e1ad936cd25462f2c3464e7b
  repeat: 0
version: 1
