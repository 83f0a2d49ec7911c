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
      "content": "<ticket>I would like a copy of the personal data you keep on me.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"account\"}"}}],"created":1798631366,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":509,"total_tokens":516,"prompt_tokens_details":{"cached_tokens":485}},"id":"chatcmpl-GiBsRk8ymvwh14a6JLuZ4RDSAzeLixqI","timings":{"cache_n":485,"prompt_n":24,"prompt_ms":4019.354,"prompt_per_token_ms":167.47308333333334,"prompt_per_second":5.971108790119009,"predicted_n":7,"predicted_ms":5351.958,"predicted_per_token_ms":891.9929999999999,"predicted_per_second":1.1210850309363414}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 457ff80271a9424e0741cd1f1801b09c2a4308b6ec4b377f80520264777901c3
  latency: 9.378
  list_price: null
  prompt_set: round-1-balanced
  repeat: 0
version: 1
