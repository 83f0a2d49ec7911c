interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>I ordered the blue kettle and got a red one.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"returns\",\"description\":\"Order
        has been returned due to incorrect item received. Please contact customer"}}],"created":1798578446,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":126,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-FWT2ki0rjbZX7TGX7O2WTb2xdBplbezS","timings":{"cache_n":105,"prompt_n":21,"prompt_ms":6481.913,"prompt_per_token_ms":308.6625238095238,"prompt_per_second":3.239784304417539,"predicted_n":24,"predicted_ms":11501.62,"predicted_per_token_ms":479.2341666666667,"predicted_per_second":2.0866625744895066}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a60edde8409197845df19684e8db6ad415379eb56fcfb75b6c34347572d3e96a
  prompt_set: without-examples
  repeat: 0
version: 1
