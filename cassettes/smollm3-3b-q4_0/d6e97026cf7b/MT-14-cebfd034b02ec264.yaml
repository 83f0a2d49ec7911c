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
        answer is 2. Drivers ahead will see it in their mirrors. \n\nExplanation:
        The sign painter writes the word in reverse order and flips each letter. When
        a driver is behind the van, the letters appear in reverse order, but when
        the driver is ahead, the letters appear in the correct order because the van''s
        position has reversed in the driver''s perspective. This way, the customer''s
        secret message is readable by other drivers."}}],"created":1798209267,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":89,"prompt_tokens":182,"total_tokens":271,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-FqTSXEXMAghnCppm1HPzlwpE8kxiBYSE","timings":{"cache_n":84,"prompt_n":98,"prompt_ms":4793.999,"prompt_per_token_ms":48.91835714285714,"prompt_per_second":20.44222370509464,"predicted_n":89,"predicted_ms":11877.345,"predicted_per_token_ms":134.96982954545453,"predicted_per_second":7.409063220778719}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cebfd034b02ec264530b64673a99d34bf71088cf7c9c1d7a3326c836bbcf5356
  repeat: 0
version: 1
