interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>My surname has changed. Where do I update it?</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"account\",\"content\":\"My
        surname has changed. Where do I update it?\"}</"}}],"created":1798578765,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":126,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-sAKTkitdL4qJAVBOTuIKe8YO5722A3zr","timings":{"cache_n":105,"prompt_n":21,"prompt_ms":4769.901,"prompt_per_token_ms":227.13814285714284,"prompt_per_second":4.402607098134741,"predicted_n":24,"predicted_ms":9419.906,"predicted_per_token_ms":392.4960833333334,"predicted_per_second":2.5477961245048513}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ec60ff497374c01ee84c1b864553eeff01fb5f5fd2c1059b7ec0214be0edba23
  prompt_set: without-examples
  repeat: 0
version: 1
