interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Please email me a new return label, the first one has expired.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"{\"team\":\"returns\",\"ticket\":{\"subject\":\"New
        Return Label\",\"body\":\"Please email me a new return label"}}],"created":1798578584,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":129,"total_tokens":153,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-BEWidjkJYrREByIJozICfwSY8AGslzgx","timings":{"cache_n":105,"prompt_n":24,"prompt_ms":5522.874,"prompt_per_token_ms":230.11974999999998,"prompt_per_second":4.345563559842212,"predicted_n":24,"predicted_ms":9508.538,"predicted_per_token_ms":396.1890833333334,"predicted_per_second":2.524047335142374}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 16ed300e67a3bff30995b9f25dba2b935e5b7368057b277f0e5d6cd8da352d30
  prompt_set: without-examples
  repeat: 0
version: 1
