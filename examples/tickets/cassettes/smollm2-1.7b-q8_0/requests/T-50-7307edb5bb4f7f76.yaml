interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The barcode scanner in the app shows only a black square.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"technical\"}"}}],"created":1798578829,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":127,"total_tokens":134,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-1tw4l3U7yjvLv8k6M60U5aHRXzAR0OPl","timings":{"cache_n":105,"prompt_n":22,"prompt_ms":4369.92,"prompt_per_token_ms":198.63272727272727,"prompt_per_second":5.0344171060339775,"predicted_n":7,"predicted_ms":2079.459,"predicted_per_token_ms":297.0655714285714,"predicted_per_second":3.3662601667068213}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7307edb5bb4f7f767fb42b8c2786ef62b7e7596000e5f4614dad2da1b4fa5c8a
  prompt_set: without-examples
  repeat: 0
version: 1
