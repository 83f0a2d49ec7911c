interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>How do I change the email address that I sign in with?</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"account\",\"content\":\"How
        do I change the email address that I sign in with?\""}}],"created":1798578461,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":128,"total_tokens":152,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-dRMyRY0WTf9syON8TxCIZMAIlmQc69Ev","timings":{"cache_n":105,"prompt_n":23,"prompt_ms":5696.435,"prompt_per_token_ms":247.67108695652175,"prompt_per_second":4.037612998305081,"predicted_n":24,"predicted_ms":9431.672,"predicted_per_token_ms":392.98633333333333,"predicted_per_second":2.5446177517623596}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8e17990f6b6c8085e7cc4a43815a91919f1f0b760aff3d91555e68ce1aed15e1
  prompt_set: without-examples
  repeat: 0
version: 1
