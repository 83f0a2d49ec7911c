interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The size filter shows no results, whichever size I pick.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"shipping\"}"}}],"created":1798578549,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":127,"total_tokens":135,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-6r4MCnyPkD2VablK50svXueipfyjrdAb","timings":{"cache_n":105,"prompt_n":22,"prompt_ms":6701.922,"prompt_per_token_ms":304.63281818181815,"prompt_per_second":3.2826404127054896,"predicted_n":8,"predicted_ms":3386.008,"predicted_per_token_ms":423.251,"predicted_per_second":2.3626642346976143}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9626c4151a36efbcbb79d78434c769e5d0237338ebbd0f4b8b8af2d478484640
  prompt_set: without-examples
  repeat: 0
version: 1
