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
        because the customer is pleased with the mistake, not because of a discount.
        Choice 2 fails, because the mirrors show the reverse of the word, not the
        flipped version. The sign painter flipped and reversed the letters, but the
        customer wants the word to be readable. The only way to achieve this is if
        the flipped and reversed letters, when read in reverse order, form the correct
        word. Choice 0 fits, which rules out choice 3. The answer is 0"}}],"created":1798219981,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":116,"prompt_tokens":1392,"total_tokens":1508,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-lPt7IDE56MhaRQbH7ieevrKy47OpRbg0","timings":{"cache_n":1294,"prompt_n":98,"prompt_ms":11251.457,"prompt_per_token_ms":114.81078571428571,"prompt_per_second":8.709983071525759,"predicted_n":116,"predicted_ms":22808.743,"predicted_per_token_ms":198.3368956521739,"predicted_per_second":5.041926247316654}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4cd60a55a9af4c4390c0ff6638d18be252816364e98c6b5388deb91ebe32e7a8
  repeat: 0
version: 1
