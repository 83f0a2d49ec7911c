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
      {"role": "user", "content": "<ticket>You took the money in dollars and my card
      is in euros. Who pays the conversion?</ticket>"}], "temperature": 0, "max_tokens":
      24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"account\"}"}}],"created":1798631740,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":521,"total_tokens":528,"prompt_tokens_details":{"cached_tokens":493}},"id":"chatcmpl-NFNYG0kt3zQuMT8GTyH3NT9cuGnz7BOH","timings":{"cache_n":493,"prompt_n":28,"prompt_ms":2408.006,"prompt_per_token_ms":86.00021428571428,"prompt_per_second":11.627878003626238,"predicted_n":7,"predicted_ms":2551.995,"predicted_per_token_ms":425.3325,"predicted_per_second":2.3511017850740306}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2fbf54eceec1dd00f8b4d6257db3eb885af6fdff9ad262b7c01df01833e79d2a
  latency: 4.973
  list_price: null
  prompt_set: round-1-examples
  repeat: 0
version: 1
