interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>After the update the app is stuck on the logo.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"app\"}"}}],"created":1798578608,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":126,"total_tokens":133,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-z9N5507V4nO9enPDVFYBlgXuQMX1xPiI","timings":{"cache_n":105,"prompt_n":21,"prompt_ms":6334.603,"prompt_per_token_ms":301.6477619047619,"prompt_per_second":3.3151248783862224,"predicted_n":7,"predicted_ms":2989.681,"predicted_per_token_ms":427.0972857142857,"predicted_per_second":2.341386923889204}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 89a761b2dd2fae42ec2bad2e29dd7b84c1bd6d324e94ac4f0f32e972f71c2bb2
  prompt_set: without-examples
  repeat: 0
version: 1
