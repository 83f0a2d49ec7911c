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
      {"role": "user", "content": "<ticket>Which cards do you accept? Mine is a prepaid
      one.</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"billing\"}"}}],"created":1798631170,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":516,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":493}},"id":"chatcmpl-fLhlARy05HLyr4Yts13S39xngmvIF6h8","timings":{"cache_n":493,"prompt_n":23,"prompt_ms":2586.07,"prompt_per_token_ms":112.43782608695653,"prompt_per_second":8.893804112030995,"predicted_n":8,"predicted_ms":3416.372,"predicted_per_token_ms":488.05314285714286,"predicted_per_second":2.0489571978695533}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a621a80de7b03bfa698b8310986a31e3aef0f94a3e67f4dd95402b498f949867
  latency: 6.012
  list_price: null
  prompt_set: round-1-examples
  repeat: 0
version: 1
