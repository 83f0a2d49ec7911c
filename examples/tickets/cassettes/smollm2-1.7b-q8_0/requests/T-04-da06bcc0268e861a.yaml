interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The password reset email never arrives.</ticket>"}], "temperature":
      0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"account\"}"}}],"created":1798578183,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":122,"total_tokens":129,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-ei9TjTCzvw8YIm4ZrG9Zw0VUuJfe7XSi","timings":{"cache_n":105,"prompt_n":17,"prompt_ms":8439.832,"prompt_per_token_ms":496.46070588235295,"prompt_per_second":2.0142581037158083,"predicted_n":7,"predicted_ms":6678.365,"predicted_per_token_ms":954.0521428571428,"predicted_per_second":1.0481607399415875}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: da06bcc0268e861a71854e5f73e0d4df348e81539484f8c759813eceb9f6d52f
  prompt_set: without-examples
  repeat: 0
version: 1
