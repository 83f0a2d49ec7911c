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
      "{\"team\": \"returns\"}"}, {"role": "user", "content": "<ticket>Only one of
      my two boxes has arrived.</ticket>"}, {"role": "assistant", "content": "{\"team\":
      \"shipping\"}"}, {"role": "user", "content": "<ticket>How do I change the email
      address that I sign in with?</ticket>"}, {"role": "assistant", "content": "{\"team\":
      \"account\"}"}, {"role": "user", "content": "<ticket>I was charged twice for
      order 4471.</ticket>"}, {"role": "assistant", "content": "{\"team\": \"billing\"}"},
      {"role": "user", "content": "<ticket>The app crashes as soon as I open the basket.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"technical\"}"}}],"created":1798631690,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":514,"total_tokens":521,"prompt_tokens_details":{"cached_tokens":494}},"id":"chatcmpl-63UYVrWmL7aGzO5EiswEojp74CfFuoE2","timings":{"cache_n":494,"prompt_n":20,"prompt_ms":3043.447,"prompt_per_token_ms":152.17235,"prompt_per_second":6.5714960700810625,"predicted_n":7,"predicted_ms":4399.983,"predicted_per_token_ms":733.3305,"predicted_per_second":1.3636416322517608}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d81134cad20272254df7f38ed170632fe96ed573ad27f221133d8e097927bf5c
  latency: 7.455
  list_price: null
  prompt_set: round-1-examples
  repeat: 0
version: 1
