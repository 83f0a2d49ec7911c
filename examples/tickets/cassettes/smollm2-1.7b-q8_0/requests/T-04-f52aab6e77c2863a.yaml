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
      {"role": "user", "content": "<ticket>The password reset email never arrives.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"account\"}"}}],"created":1798631682,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":510,"total_tokens":517,"prompt_tokens_details":{"cached_tokens":493}},"id":"chatcmpl-9LpcVwqk7vLQJFPIUxaBwz4DSYhWOsDJ","timings":{"cache_n":493,"prompt_n":17,"prompt_ms":2834.292,"prompt_per_token_ms":166.7230588235294,"prompt_per_second":5.997970569016884,"predicted_n":7,"predicted_ms":3694.849,"predicted_per_token_ms":615.8081666666667,"predicted_per_second":1.6238823291560767}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f52aab6e77c2863a3f8853b0b1be99e44a617dfd1ad7c2e61012128475394f67
  latency: 6.543
  list_price: null
  prompt_set: round-1-examples
  repeat: 0
version: 1
