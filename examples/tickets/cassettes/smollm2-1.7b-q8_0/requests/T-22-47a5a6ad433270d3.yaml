interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Why is there a second payment on my statement?</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"billing\"}"}, {"role": "user",
      "content": "<ticket>My box has been stuck at the depot for a week.</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"shipping\"}"}, {"role": "user",
      "content": "<ticket>The mug came chipped and I want to send it back.</ticket>"},
      {"role": "assistant", "content": "{\"team\": \"returns\"}"}, {"role": "user",
      "content": "<ticket>I forgot my password.</ticket>"}, {"role": "assistant",
      "content": "{\"team\": \"account\"}"}, {"role": "user", "content": "<ticket>The
      site shows a blank page when I search.</ticket>"}, {"role": "assistant", "content":
      "{\"team\": \"technical\"}"}, {"role": "user", "content": "<ticket>Can you send
      it to my office instead? It hasn''t left the warehouse.</ticket>"}], "max_tokens":
      24, "temperature": 0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"shipping\"}"}}],"created":1798518539,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":309,"total_tokens":317,"prompt_tokens_details":{"cached_tokens":283}},"id":"chatcmpl-g19zzzzHE38YM1wsyLxCR2FLe8GyKobC","timings":{"cache_n":283,"prompt_n":26,"prompt_ms":13491.43,"prompt_per_token_ms":518.9011538461539,"prompt_per_second":1.9271493088575489,"predicted_n":8,"predicted_ms":5300.793,"predicted_per_token_ms":662.599125,"predicted_per_second":1.5092081505540775}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 47a5a6ad433270d3549243a4702cf33bc03a86de0b7873bc3fa8d896017e887a
  prompt_set: app
  repeat: 0
version: 1
