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
        sign painter flipped and reversed the letters to make it easier for drivers
        behind to read. The answer is 0."}}],"created":1798217470,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":25,"prompt_tokens":1062,"total_tokens":1087,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-2HFQKCZRWGpiutDVApjZagHATqBCEn8g","timings":{"cache_n":964,"prompt_n":98,"prompt_ms":5548.732,"prompt_per_token_ms":56.61971428571429,"prompt_per_second":17.661692797561678,"predicted_n":25,"predicted_ms":3629.355,"predicted_per_token_ms":151.223125,"predicted_per_second":6.612745239856668}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d8422328e49d0e8665783e3b52238ad2685e7eded26a25220c598615d15b923d
  repeat: 0
version: 1
