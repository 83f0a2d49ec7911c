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
      "content": "{\"team\": \"billing\"}"}, {"role": "user", "content": "<ticket>I
      cancelled the membership in May and you are still charging me.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"account\"}"}}],"created":1798631546,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":513,"total_tokens":520,"prompt_tokens_details":{"cached_tokens":490}},"id":"chatcmpl-KOP6pPsxJx94mAdjCfm7c1TsoTgqirZT","timings":{"cache_n":490,"prompt_n":23,"prompt_ms":2612.062,"prompt_per_token_ms":113.56791304347826,"prompt_per_second":8.805304008863496,"predicted_n":7,"predicted_ms":2483.942,"predicted_per_token_ms":413.99033333333335,"predicted_per_second":2.415515338119811}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9818c3a6c4c8f9c142e42f438651c186b4dedaa551698ad858f4e030014631dd
  latency: 5.11
  list_price: null
  prompt_set: round-2-balanced
  repeat: 0
version: 1
