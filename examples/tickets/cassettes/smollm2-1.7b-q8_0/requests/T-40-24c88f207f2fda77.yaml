interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The headphones only play on the left side. I''d like a replacement.</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"returns\"}"}, {"role": "user",
      "content": "<ticket>Product photos do not load in Firefox.</ticket>"}, {"role":
      "assistant", "content": "{\"team\": \"technical\"}"}, {"role": "user", "content":
      "<ticket>Can you send it to my office instead? It hasn''t left the warehouse.</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"shipping\"}"}, {"role": "user",
      "content": "<ticket>stop sending me the newsletter</ticket>"}, {"role": "assistant",
      "content": "{\"team\": \"account\"}"}, {"role": "user", "content": "<ticket>The
      gift card shows 50 left, but only 20 was taken off my total.</ticket>"}, {"role":
      "assistant", "content": "{\"team\": \"billing\"}"}, {"role": "user", "content":
      "<ticket>These boots are too small. Can I swap them for a 42?</ticket>"}, {"role":
      "assistant", "content": "{\"team\": \"returns\"}"}, {"role": "user", "content":
      "<ticket>My screen reader cannot reach the menu on your home page.</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"technical\"}"}, {"role": "user",
      "content": "<ticket>The van came while I was out and left no card.</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"shipping\"}"}, {"role": "user",
      "content": "<ticket>How do I change the email address that I sign in with?</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"account\"}"}, {"role": "user",
      "content": "<ticket>Can I split this payment over three months?</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"billing\"}"}, {"role": "user",
      "content": "<ticket>site is sooo slow today</ticket>"}], "temperature": 0, "max_tokens":
      24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"technical\"}"}}],"created":1798631328,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":502,"total_tokens":509,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-LXlkkkXYeZgQKE4DXXb2ugjH396EpSjI","timings":{"cache_n":485,"prompt_n":17,"prompt_ms":2216.542,"prompt_per_token_ms":130.38482352941176,"prompt_per_second":7.6696042754885765,"predicted_n":7,"predicted_ms":2831.116,"predicted_per_token_ms":471.85266666666666,"predicted_per_second":2.119305602455004}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 24c88f207f2fda77728ee552586a542a2cd659837e040d031a0063cdf63b4b03
  latency: 5.054
  list_price: null
  prompt_set: round-1-balanced
  repeat: 0
version: 1
