interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>How long does delivery to Iceland take?</ticket>"}], "temperature":
      0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"shipping\",\"content\":\"Delivery
        to Iceland typically takes 10-15 business"}}],"created":1798578251,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":123,"total_tokens":147,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-1mn1z4RdjSVfaqiZMF9wloo4llR0BsSw","timings":{"cache_n":105,"prompt_n":18,"prompt_ms":4002.172,"prompt_per_token_ms":222.3428888888889,"prompt_per_second":4.497557826100428,"predicted_n":24,"predicted_ms":12373.2,"predicted_per_token_ms":515.5500000000001,"predicted_per_second":1.9396760740956258}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8d06d388f3f24c5e304c627d3250a359283645a03c39594a5e18fd9becc6b1a1
  prompt_set: without-examples
  repeat: 0
version: 1
