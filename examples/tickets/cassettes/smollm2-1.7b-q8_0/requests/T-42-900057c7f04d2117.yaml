interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Customs is holding the package and wants a form from you.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"shipping\"}"}}],"created":1798578739,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":129,"total_tokens":137,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-e5CDwrF27AbinTDfZXDcAMkJgbyBBO3N","timings":{"cache_n":105,"prompt_n":24,"prompt_ms":7171.23,"prompt_per_token_ms":298.80125,"prompt_per_second":3.3467062135784245,"predicted_n":8,"predicted_ms":4474.68,"predicted_per_token_ms":559.335,"predicted_per_second":1.7878373425585738}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 900057c7f04d21174dcafb337a234bda83682e95dc9fc16d928e3046575bc4de
  prompt_set: without-examples
  repeat: 0
version: 1
