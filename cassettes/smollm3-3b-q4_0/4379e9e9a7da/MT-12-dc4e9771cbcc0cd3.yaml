interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Renske
      has raced to hospital in an ambulance more than three hundred times this year.
      She has not been ill or injured once, and nobody thinks that she is wasting
      their time. Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        Renske is a doctor who has been called to the hospital multiple times to treat
        patients, and her presence is highly valued and necessary, so her frequent
        ambulance rides are not considered a waste of time."}}],"created":1798612941,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":124,"total_tokens":168,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-DjBrEdOkFlLZVWESCk2DzWRXPBVRes0Z","timings":{"cache_n":74,"prompt_n":50,"prompt_ms":6492.226,"prompt_per_token_ms":129.84452,"prompt_per_second":7.7015187086832775,"predicted_n":44,"predicted_ms":11145.488,"predicted_per_token_ms":259.1973953488372,"predicted_per_second":3.858063460298912}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: dc4e9771cbcc0cd3edf14935e10d5bf09d925ed826f1479f4486e98df32796d2
  latency: 17.665
  list_price: null
  repeat: 0
version: 1
