interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>There is a fee of 4.99 on my statement that I don''t recognise.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"billing\",\"description\":\"There
        is a fee of 4.99 on my"}}],"created":1798578489,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":134,"total_tokens":158,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-tmiggadWQRh1ZebVrjd9dyQRiaZpI3H4","timings":{"cache_n":105,"prompt_n":29,"prompt_ms":7378.52,"prompt_per_token_ms":254.43172413793104,"prompt_per_second":3.930327491149986,"predicted_n":24,"predicted_ms":9543.56,"predicted_per_token_ms":397.6483333333333,"predicted_per_second":2.514784839200466}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e5df4d0acf05ab7eae17a63e008af0bd85095e089a4ca30e5441a1fa5996e280
  prompt_set: without-examples
  repeat: 0
version: 1
