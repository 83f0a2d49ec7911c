interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>I have a new phone and can''t get the two-step code any
      more.</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"billing\",\"issue\":\"Unable
        to retrieve two-step code\"}</ticket>"}}],"created":1798578538,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":132,"total_tokens":156,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-9hWOF5094Q2S3ZYVoR1sHchW4CidY9Ho","timings":{"cache_n":105,"prompt_n":27,"prompt_ms":5556.336,"prompt_per_token_ms":205.79022222222224,"prompt_per_second":4.859317363096832,"predicted_n":24,"predicted_ms":11139.429,"predicted_per_token_ms":464.142875,"predicted_per_second":2.1545089968256006}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 735d707a486094b83166b2cfb158c1ec344f071122a66f4e6e9a6653601f64a2
  prompt_set: without-examples
  repeat: 0
version: 1
