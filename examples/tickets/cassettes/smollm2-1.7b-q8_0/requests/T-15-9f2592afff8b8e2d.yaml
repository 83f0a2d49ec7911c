interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>checkout button does nothing when i tap it</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"billing\"}"}}],"created":1798578402,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":124,"total_tokens":132,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-E5Be24oilVw4RSMRwVvIoNuuRsdscIjZ","timings":{"cache_n":105,"prompt_n":19,"prompt_ms":7012.776,"prompt_per_token_ms":369.0934736842105,"prompt_per_second":2.7093407803129606,"predicted_n":8,"predicted_ms":4956.312,"predicted_per_token_ms":619.539,"predicted_per_second":1.6141033897785289}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9f2592afff8b8e2dd7383e2beff921456ffdf7484c8eca3cf37e4b36011a1068
  prompt_set: without-examples
  repeat: 0
version: 1
