interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Product photos do not load in Firefox.</ticket>"}], "temperature":
      0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"billing\"}"}}],"created":1798578296,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":123,"total_tokens":131,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-foWwd3zww0mbye71qTA1rw0e4LC2ihHY","timings":{"cache_n":105,"prompt_n":18,"prompt_ms":7453.272,"prompt_per_token_ms":414.0706666666667,"prompt_per_second":2.4150467070033135,"predicted_n":8,"predicted_ms":6138.034,"predicted_per_token_ms":767.25425,"predicted_per_second":1.3033489224725703}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9d28342c5f99eb509e81f903d1b190afe48e75a68586e7f73b9dc76c44732f6e
  prompt_set: without-examples
  repeat: 0
version: 1
