interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>where is my order?? it''s been 12 days</ticket>"}], "temperature":
      0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"shipping\",\"content\":\"Your
        order has been delayed. Please check your email for tracking"}}],"created":1798578364,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":127,"total_tokens":151,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-cmbG3VAK0PFssHYvetr2VoTGP2BA8zfv","timings":{"cache_n":105,"prompt_n":22,"prompt_ms":16489.484,"prompt_per_token_ms":749.522,"prompt_per_second":1.3341836530482094,"predicted_n":24,"predicted_ms":18143.097,"predicted_per_token_ms":755.9623750000001,"predicted_per_second":1.3228171574015173}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bfe75cfbef729cc236299b3e0a9cecff17a9598311839ccae99c2af8c04be0a3
  prompt_set: without-examples
  repeat: 0
version: 1
