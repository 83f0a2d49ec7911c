interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>I was charged twice for order 4471.</ticket>"}], "temperature":
      0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"billing\",\"message\":\"You
        were charged twice for order 4471.\""}}],"created":1798578089,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":127,"total_tokens":151,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-gVPuzF6CgeiTEi5nQDMfZALDsUJRgDcP","timings":{"cache_n":105,"prompt_n":22,"prompt_ms":10068.4,"prompt_per_token_ms":457.6545454545454,"prompt_per_second":2.1850542290731396,"predicted_n":24,"predicted_ms":23489.787,"predicted_per_token_ms":978.741125,"predicted_per_second":1.0217206311832456}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 212e5d220092f23ce2469bed4a5ec2f2401d515cb1343ca3890b19811299c1cd
  prompt_set: without-examples
  repeat: 0
version: 1
