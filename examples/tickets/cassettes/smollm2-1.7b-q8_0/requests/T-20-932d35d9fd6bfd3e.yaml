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
      "{\"team\": \"technical\"}"}, {"role": "user", "content": "<ticket>I get error
      502 on every page since this morning.</ticket>"}], "max_tokens": 24, "temperature":
      0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"technical\"}"}}],"created":1798518501,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":307,"total_tokens":314,"prompt_tokens_details":{"cached_tokens":283}},"id":"chatcmpl-6MjOc0bDpLVqVvyQNeJYolTPR9XoJLir","timings":{"cache_n":283,"prompt_n":24,"prompt_ms":10552.481,"prompt_per_token_ms":439.68670833333334,"prompt_per_second":2.2743466678594353,"predicted_n":7,"predicted_ms":4038.117,"predicted_per_token_ms":576.8738571428572,"predicted_per_second":1.7334812240457618}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 932d35d9fd6bfd3efcfc5453999b60e2ab00533b746c8a8a2bff960cbd10e08a
  prompt_set: app
  repeat: 0
version: 1
