interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>my card keeps getting declined but the bank says its fine</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"billing\",\"description\":\"My
        card keeps getting declined but the bank says its fine\"}"}}],"created":1798578329,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":126,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-Z2PK4QvIGPy3f2EJEz1jCPpHQf1R7gMV","timings":{"cache_n":105,"prompt_n":21,"prompt_ms":8387.618,"prompt_per_token_ms":399.410380952381,"prompt_per_second":2.503690559107484,"predicted_n":24,"predicted_ms":24550.648,"predicted_per_token_ms":1022.9436666666667,"predicted_per_second":0.9775709382497764}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d89f457c76214ac6f692dc4db8fcab352dbbc4ba91ddfd54caba2db502fdfe8a
  prompt_set: without-examples
  repeat: 0
version: 1
