interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The headphones only play on the left side. I''d like a replacement.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"shipping\",\"description\":\"The
        headphones only play on the left side. I''d like"}}],"created":1798578871,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":130,"total_tokens":154,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-2mZBQOuDbLrE1PZqV91mPHZIlM4T56cI","timings":{"cache_n":105,"prompt_n":25,"prompt_ms":6942.459,"prompt_per_token_ms":277.69836,"prompt_per_second":3.6010295487521065,"predicted_n":24,"predicted_ms":11912.059,"predicted_per_token_ms":496.33579166666664,"predicted_per_second":2.014765037681563}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 61161283698bcded46a07a08040195d714b3cacdaa4fba18fa5154330b0fd74a
  prompt_set: without-examples
  repeat: 0
version: 1
