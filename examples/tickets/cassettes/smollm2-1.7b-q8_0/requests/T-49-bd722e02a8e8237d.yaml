interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>I would like a copy of the personal data you keep on me.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"account\",\"content\":\"I
        would like a copy of the personal data you keep on me"}}],"created":1798578823,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":129,"total_tokens":153,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-NNMTTFBZEAEZXFwDgG98rLN5Vmrszmx9","timings":{"cache_n":105,"prompt_n":24,"prompt_ms":4687.665,"prompt_per_token_ms":195.319375,"prompt_per_second":5.1198197823436615,"predicted_n":24,"predicted_ms":8819.021,"predicted_per_token_ms":367.4592083333334,"predicted_per_second":2.72139050354909}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bd722e02a8e8237da70d5f8511c88d2ec168a96ce740550ae79d09a10dfd5d42
  prompt_set: without-examples
  repeat: 0
version: 1
