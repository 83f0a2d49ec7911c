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
      "{\"team\": \"technical\"}"}, {"role": "user", "content": "<ticket>The courier
      left my parcel with a neighbour and I don''t know which one.</ticket>"}], "max_tokens":
      24, "temperature": 0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"shipping\"}"}}],"created":1798518224,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":310,"total_tokens":318,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-QBJayhCq1Z5x4zHOT0VtLvXRTCrRcYqx","timings":{"cache_n":0,"prompt_n":310,"prompt_ms":12444.023,"prompt_per_token_ms":40.14200967741935,"prompt_per_second":24.91155794231496,"predicted_n":8,"predicted_ms":5236.288,"predicted_per_token_ms":654.536,"predicted_per_second":1.5277998459977757}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9ff9f3b10973178a4152d3aedc1ead55e55a640a4768852fd2631ac7176f54b2
  prompt_set: app
  repeat: 0
version: 1
