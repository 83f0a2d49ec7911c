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
      "content": "{\"team\": \"billing\"}"}, {"role": "user", "content": "<ticket>Which
      cards do you accept? Mine is a prepaid one.</ticket>"}], "temperature": 0, "max_tokens":
      24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"billing\"}"}}],"created":1798631576,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":513,"total_tokens":521,"prompt_tokens_details":{"cached_tokens":490}},"id":"chatcmpl-us3yYHykO6SFgxTwJiTU29XrXTSWHbwu","timings":{"cache_n":490,"prompt_n":23,"prompt_ms":2361.494,"prompt_per_token_ms":102.67365217391306,"prompt_per_second":9.739597051696935,"predicted_n":8,"predicted_ms":2994.312,"predicted_per_token_ms":427.75885714285715,"predicted_per_second":2.3377657371710097}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d3f13f3f9d6da2802c736fb8976aed3a5bc6342b55be84b7b6cbaa960875d8bf
  latency: 5.372
  list_price: null
  prompt_set: round-2-balanced
  repeat: 0
version: 1
