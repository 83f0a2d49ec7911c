interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Can I split this payment over three months?</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"billing\"}</ticket>"}}],"created":1798578561,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":124,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-AwvZ8C3sbIXTmyCEYNLus0AUCHxGHnjj","timings":{"cache_n":105,"prompt_n":19,"prompt_ms":4077.469,"prompt_per_token_ms":214.60363157894736,"prompt_per_second":4.65975339113553,"predicted_n":15,"predicted_ms":8163.731,"predicted_per_token_ms":544.2487333333333,"predicted_per_second":1.8373951811984006}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d786edd7b03d9f8c630ddd7dfd657a85edc200a1fd3cef4a32584e2cbb595074
  prompt_set: without-examples
  repeat: 0
version: 1
