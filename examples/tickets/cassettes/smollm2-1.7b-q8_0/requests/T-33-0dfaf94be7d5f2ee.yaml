interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The zip broke the second time I used the bag.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"shipping\"}"}}],"created":1798578649,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":126,"total_tokens":134,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-MbN6qISOzUzutW1n4dRNZAwolSVmeg6s","timings":{"cache_n":105,"prompt_n":21,"prompt_ms":4484.409,"prompt_per_token_ms":213.5432857142857,"prompt_per_second":4.682891324141041,"predicted_n":8,"predicted_ms":2557.378,"predicted_per_token_ms":319.67225,"predicted_per_second":3.128203965154936}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0dfaf94be7d5f2ee5047b6b7938a781cf06311f6d4038ca8762d47a1e4ff100f
  prompt_set: without-examples
  repeat: 0
version: 1
