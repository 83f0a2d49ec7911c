interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>You took the money in dollars and my card is in euros. Who
      pays the conversion?</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>You
        took the money in dollars and my card is in euros. Who pays the conversion?</tick"}}],"created":1798578625,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":133,"total_tokens":157,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-v8KUoNSwmYGoOMP7f5jQRqoilmWsRPrr","timings":{"cache_n":105,"prompt_n":28,"prompt_ms":6168.94,"prompt_per_token_ms":220.3192857142857,"prompt_per_second":4.53886729324649,"predicted_n":24,"predicted_ms":10977.917,"predicted_per_token_ms":457.41320833333333,"predicted_per_second":2.186207091928278}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f0221fe2d3ddcdb48c54a69cdbfbf9c2f09ee2a8cd4688619c9089db2aae0bad
  prompt_set: without-examples
  repeat: 0
version: 1
