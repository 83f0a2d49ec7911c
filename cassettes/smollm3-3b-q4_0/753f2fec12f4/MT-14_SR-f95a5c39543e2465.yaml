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
        a discount. The painter reversed the letters to make them readable in the
        rearview mirror. Choice 0 fits, which rules out choice 3. The answer is 0"}}],"created":1798210681,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":87,"prompt_tokens":1369,"total_tokens":1456,"prompt_tokens_details":{"cached_tokens":1268}},"id":"chatcmpl-AtjmHbMnVoPYEmsx0VJMLfixDj4UwmJH","timings":{"cache_n":1268,"prompt_n":101,"prompt_ms":6805.934,"prompt_per_token_ms":67.38548514851486,"prompt_per_second":14.839991101882564,"predicted_n":87,"predicted_ms":18332.159,"predicted_per_token_ms":213.16463953488372,"predicted_per_second":4.691209584206639}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f95a5c39543e246578e31c00bf0049a81998e7cf1ebab2fa2205179efd078200
  repeat: 0
version: 1
