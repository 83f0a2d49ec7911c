interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Product photos do not load in Firefox.</ticket>"}, {"role":
      "assistant", "content": "{\"team\": \"technical\"}"}, {"role": "user", "content":
      "<ticket>The headphones only play on the left side. I''d like a replacement.</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"returns\"}"}, {"role": "user",
      "content": "<ticket>The van came while I was out and left no card.</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"shipping\"}"}, {"role": "user",
      "content": "<ticket>I have a new phone and can''t get the two-step code any
      more.</ticket>"}, {"role": "assistant", "content": "{\"team\": \"account\"}"},
      {"role": "user", "content": "<ticket>The gift card shows 50 left, but only 20
      was taken off my total.</ticket>"}, {"role": "assistant", "content": "{\"team\":
      \"billing\"}"}, {"role": "user", "content": "<ticket>My screen reader cannot
      reach the menu on your home page.</ticket>"}, {"role": "assistant", "content":
      "{\"team\": \"technical\"}"}, {"role": "user", "content": "<ticket>These boots
      are too small. Can I swap them for a 42?</ticket>"}, {"role": "assistant", "content":
      "{\"team\": \"returns\"}"}, {"role": "user", "content": "<ticket>I was charged
      twice for order 4471.</ticket>"}, {"role": "assistant", "content": "{\"team\":
      \"billing\"}"}, {"role": "user", "content": "<ticket>need a receipt for last
      month''s order pls</ticket>"}, {"role": "assistant", "content": "{\"team\":
      \"billing\"}"}, {"role": "user", "content": "<ticket>Can I split this payment
      over three months?</ticket>"}, {"role": "assistant", "content": "{\"team\":
      \"billing\"}"}, {"role": "user", "content": "<ticket>Which cards do you accept?
      Mine is a prepaid one.</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"billing\"}"}}],"created":1798631483,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":514,"total_tokens":522,"prompt_tokens_details":{"cached_tokens":491}},"id":"chatcmpl-66eo3XRx8w0qmczJDlioFkPnj9qS1mcU","timings":{"cache_n":491,"prompt_n":23,"prompt_ms":2422.008,"prompt_per_token_ms":105.3046956521739,"prompt_per_second":9.496252696110005,"predicted_n":8,"predicted_ms":3324.963,"predicted_per_token_ms":474.99471428571434,"predicted_per_second":2.1052865851439546}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c26ec301744647717a80c545bda2e0aa88d31281f45953fdd879b6bb4963f3b1
  latency: 5.753
  list_price: null
  prompt_set: round-2-examples
  repeat: 0
version: 1
