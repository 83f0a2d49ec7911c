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
        because the customer wants the word to be read easily, not in a mirror. The
        customer wants the word to be readable, but the sign painter has written it
        in reverse and flipped. This means the word is actually written in a way that,
        when read normally, spells something else. The customer is pleased because
        the sign painter has written the word backwards, so when read normally, it
        spells the intended word. No choice says that. The answer is 3."}}],"created":1798275407,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":130,"prompt_tokens":1341,"total_tokens":1471,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-ULpaP9QcTbJ1XslZ69lnrCa55gGR6Wmn","timings":{"cache_n":1243,"prompt_n":98,"prompt_ms":4834.502,"prompt_per_token_ms":49.33165306122449,"prompt_per_second":20.27096069047029,"predicted_n":130,"predicted_ms":77727.661,"predicted_per_token_ms":602.5400077519379,"predicted_per_second":1.6596408323672573}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d9fa9b9ee4ec7cd5057abf4723fe7560c0bb5ec6ee28a3264b518fcf73722b7f
  repeat: 0
version: 1
