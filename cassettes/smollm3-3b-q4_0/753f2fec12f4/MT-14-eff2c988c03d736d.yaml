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
        Choice 2 fails, because the mirror image of a flipped and reversed word is
        still not readable. The painter wrote the word in reverse order, so the mirror
        image would be the original order. The customer wants the word to be readable,
        so the painter must have written it in the correct order. Choice 3 fits, which
        rules out choice 0. The answer is 3"}}],"created":1798210656,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":112,"prompt_tokens":1365,"total_tokens":1477,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-9Iwp1OqyvSxY16jrAUD2kUo02lkjxUJv","timings":{"cache_n":1267,"prompt_n":98,"prompt_ms":7016.533,"prompt_per_token_ms":71.59727551020408,"prompt_per_second":13.967011913148559,"predicted_n":112,"predicted_ms":21341.32,"predicted_per_token_ms":192.26414414414415,"predicted_per_second":5.201177809057734}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: eff2c988c03d736d38accb89df182c1c8ce3006cfcc256860a2566691fb398e4
  repeat: 0
version: 1
