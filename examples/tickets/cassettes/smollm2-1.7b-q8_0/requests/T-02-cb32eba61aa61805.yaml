interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Tracking says delivered, but there is nothing at my door.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>Tracking
        says delivered, but there is nothing at my door.</ticket>\n{\"team"}}],"created":1798578125,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":128,"total_tokens":152,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-sSeiYPQmFvIURJPzUpD6oFYmsie8I4kR","timings":{"cache_n":105,"prompt_n":23,"prompt_ms":9930.732,"prompt_per_token_ms":431.77095652173915,"prompt_per_second":2.3160427650247737,"predicted_n":24,"predicted_ms":26581.41,"predicted_per_token_ms":1107.55875,"predicted_per_second":0.9028866414535571}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cb32eba61aa61805af3a35ed500eafb087fadc2a578cfe02acb23c16dbd6cfb7
  prompt_set: without-examples
  repeat: 0
version: 1
