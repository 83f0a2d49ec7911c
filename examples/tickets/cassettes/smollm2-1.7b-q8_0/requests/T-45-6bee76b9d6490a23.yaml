interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The wish list empties itself whenever I refresh the page.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"shipping\"}"}}],"created":1798578773,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":127,"total_tokens":135,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-67cOARKx8hXmy2dkjFAlcwOGBzdRnKSV","timings":{"cache_n":105,"prompt_n":22,"prompt_ms":4182.21,"prompt_per_token_ms":190.10045454545454,"prompt_per_second":5.2603766907926675,"predicted_n":8,"predicted_ms":3751.466,"predicted_per_token_ms":468.93325,"predicted_per_second":2.1324996681297392}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6bee76b9d6490a23196cf3997de5049bf732f9e602e1dc17b79747e55adbe021
  prompt_set: without-examples
  repeat: 0
version: 1
