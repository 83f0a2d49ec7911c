interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The gift card shows 50 left, but only 20 was taken off my
      total.</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"billing\"}"}}],"created":1798578727,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":135,"total_tokens":143,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-RW9NPrF22ZBJTZP1Ip94h5Gmh8RwOhii","timings":{"cache_n":105,"prompt_n":30,"prompt_ms":5896.589,"prompt_per_token_ms":196.55296666666666,"prompt_per_second":5.0876871357322,"predicted_n":8,"predicted_ms":4096.51,"predicted_per_token_ms":512.06375,"predicted_per_second":1.9528818433251718}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ea00417ecf74043fdc8ccc926a8c62e7f91a3b740acd9b2af4f4f59cc598a958
  prompt_set: without-examples
  repeat: 0
version: 1
