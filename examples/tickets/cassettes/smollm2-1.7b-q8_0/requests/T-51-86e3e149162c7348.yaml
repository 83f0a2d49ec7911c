interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Which cards do you accept? Mine is a prepaid one.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"billing\",\"content\":\"Which
        cards do you accept? Mine is a prepaid one"}}],"created":1798578841,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":128,"total_tokens":152,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-ZAasD4hsTMVfvnPv1wXk9lA8sWjDZWTl","timings":{"cache_n":105,"prompt_n":23,"prompt_ms":4264.688,"prompt_per_token_ms":185.42121739130434,"prompt_per_second":5.39312606221135,"predicted_n":24,"predicted_ms":7610.398,"predicted_per_token_ms":317.0999166666667,"predicted_per_second":3.1535801412751345}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 86e3e149162c7348465524e006b572e2260cda0c63513a8ed7a9012c0197ddff
  prompt_set: without-examples
  repeat: 0
version: 1
