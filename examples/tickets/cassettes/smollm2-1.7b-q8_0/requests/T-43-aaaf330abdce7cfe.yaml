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
      "content": "{\"team\": \"billing\"}"}, {"role": "user", "content": "<ticket>It
      was a present and I have no receipt. Can I still exchange it?</ticket>"}], "temperature":
      0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"returns\"}"}}],"created":1798631582,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":516,"total_tokens":523,"prompt_tokens_details":{"cached_tokens":490}},"id":"chatcmpl-EoVsCRNzzI1hC9R72x9pVS1OBL6xUcXs","timings":{"cache_n":490,"prompt_n":26,"prompt_ms":3269.091,"prompt_per_token_ms":125.73426923076923,"prompt_per_second":7.953281202634005,"predicted_n":7,"predicted_ms":3258.957,"predicted_per_token_ms":543.1595,"predicted_per_second":1.8410798301419748}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: aaaf330abdce7cfe78fe989a1fa6f56d134593ad2b9a829a466afc11fbe7fa1b
  latency: 6.538
  list_price: null
  prompt_set: round-2-balanced
  repeat: 0
version: 1
