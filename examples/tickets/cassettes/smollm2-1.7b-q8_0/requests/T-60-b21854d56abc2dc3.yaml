interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>need a receipt for last month''s order pls</ticket>"}, {"role":
      "assistant", "content": "{\"team\": \"billing\"}"}, {"role": "user", "content":
      "<ticket>The gift card shows 50 left, but only 20 was taken off my total.</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"billing\"}"}, {"role": "user",
      "content": "<ticket>I paid for next-day delivery and it is now Thursday.</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"shipping\"}"}, {"role": "user",
      "content": "<ticket>The headphones only play on the left side. I''d like a replacement.</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"returns\"}"}, {"role": "user",
      "content": "<ticket>I was charged twice for order 4471.</ticket>"}, {"role":
      "assistant", "content": "{\"team\": \"billing\"}"}, {"role": "user", "content":
      "<ticket>Only one of my two boxes has arrived.</ticket>"}, {"role": "assistant",
      "content": "{\"team\": \"shipping\"}"}, {"role": "user", "content": "<ticket>How
      do I change the email address that I sign in with?</ticket>"}, {"role": "assistant",
      "content": "{\"team\": \"account\"}"}, {"role": "user", "content": "<ticket>I
      get error 502 on every page since this morning.</ticket>"}, {"role": "assistant",
      "content": "{\"team\": \"technical\"}"}, {"role": "user", "content": "<ticket>Please
      email me a new return label, the first one has expired.</ticket>"}, {"role":
      "assistant", "content": "{\"team\": \"returns\"}"}, {"role": "user", "content":
      "<ticket>Can I split this payment over three months?</ticket>"}, {"role": "assistant",
      "content": "{\"team\": \"billing\"}"}, {"role": "user", "content": "<ticket>The
      page jumps back to the top each time I scroll.</ticket>"}], "temperature": 0,
      "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"technical\"}"}}],"created":1798631570,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":512,"total_tokens":519,"prompt_tokens_details":{"cached_tokens":491}},"id":"chatcmpl-iYBvovGcgBVfl14nAHkDyLwsji5dwoq1","timings":{"cache_n":491,"prompt_n":21,"prompt_ms":2221.093,"prompt_per_token_ms":105.76633333333332,"prompt_per_second":9.454804458885784,"predicted_n":7,"predicted_ms":2679.51,"predicted_per_token_ms":446.58500000000004,"predicted_per_second":2.239215378931222}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b21854d56abc2dc3d605104f3a49d91f8457675dbd630da2f4ce2f172aec81b6
  latency: 4.911
  list_price: null
  prompt_set: round-2-balanced
  repeat: 0
version: 1
