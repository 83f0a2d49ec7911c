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
        to keep it secret. Choice 2 fails, because the customer is not looking for
        a discount. The painter reversed the letters because the customer wanted the
        word to be readable in the rear view mirror. Choice 0 fits, which rules out
        choice 3. The answer is 0"}}],"created":1798220001,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":92,"prompt_tokens":1396,"total_tokens":1488,"prompt_tokens_details":{"cached_tokens":1295}},"id":"chatcmpl-TbW1jTqP6LZyvpBus2ckFY7A0dMxj2j8","timings":{"cache_n":1295,"prompt_n":101,"prompt_ms":5778.52,"prompt_per_token_ms":57.2130693069307,"prompt_per_second":17.478523912697366,"predicted_n":92,"predicted_ms":14036.784,"predicted_per_token_ms":154.25037362637363,"predicted_per_second":6.482966468672597}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d21f718793943af15291e4e229111a2ea9eb7eedfd8bae1ae98e21b95fd83dfc
  repeat: 0
version: 1
