interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Could you send me an invoice with our company''s VAT number
      on it?</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"billing\",\"content\":{\"type\":\"text\",\"text\":\"Could
        you send me an"}}],"created":1798578234,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":130,"total_tokens":154,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-6wHf6npIXnUSXspzFLJpah22NbbJw7DE","timings":{"cache_n":105,"prompt_n":25,"prompt_ms":10969.903,"prompt_per_token_ms":438.79612000000003,"prompt_per_second":2.2789627219128556,"predicted_n":24,"predicted_ms":16759.035,"predicted_per_token_ms":698.293125,"predicted_per_second":1.432063361643436}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4d9dc22dbfccf21d6517906abc788d9e5679ee1883da6ded691e874b929cb62d
  prompt_set: without-examples
  repeat: 0
version: 1
