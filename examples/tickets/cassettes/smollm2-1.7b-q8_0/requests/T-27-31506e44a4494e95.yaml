interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Only one of my two boxes has arrived.</ticket>"}], "temperature":
      0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"shipping\"}"}}],"created":1798578569,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":124,"total_tokens":132,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-SVBF97eSYXrpqPFWzsGIpZdeJYzqDw6Y","timings":{"cache_n":105,"prompt_n":19,"prompt_ms":4978.345,"prompt_per_token_ms":262.0181578947369,"prompt_per_second":3.8165293887828184,"predicted_n":8,"predicted_ms":3270.419,"predicted_per_token_ms":408.802375,"predicted_per_second":2.446169741552994}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 31506e44a4494e95344d82854b3a1786f02d54917267af2b113c76668a08770a
  prompt_set: without-examples
  repeat: 0
version: 1
