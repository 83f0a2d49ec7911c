interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>I paid for next-day delivery and it is now Thursday.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"shipping\",\"message\":\"Your
        order is delayed. Please check your email for tracking information"}}],"created":1798578642,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":128,"total_tokens":152,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-dRLsZcXxMZzgjnKKZ4EZCT298IeXXLSv","timings":{"cache_n":105,"prompt_n":23,"prompt_ms":6189.322,"prompt_per_token_ms":269.10095652173914,"prompt_per_second":3.716077463735123,"predicted_n":24,"predicted_ms":10974.532,"predicted_per_token_ms":457.27216666666664,"predicted_per_second":2.1868814087015283}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 266af00d21c2cae8df98c5dfe59221bafeb192b8540fdd86828b4a88af4310e9
  prompt_set: without-examples
  repeat: 0
version: 1
