interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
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
        \"site is sooo slow today\"}"}}],"created":1798578717,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":122,"total_tokens":135,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-CP0D5PDhA5wA96hKgFaTFgvK9nrqAjsd","timings":{"cache_n":105,"prompt_n":17,"prompt_ms":3404.893,"prompt_per_token_ms":200.28782352941175,"prompt_per_second":4.99281475218164,"predicted_n":13,"predicted_ms":3821.066,"predicted_per_token_ms":293.9281538461538,"predicted_per_second":3.402191953763688}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 78d0b8632e18be4dbd5bf78ef23ccafa351ac51c08d0a6c7b0a7ca4866d4c530
  prompt_set: without-examples
  repeat: 0
version: 1
