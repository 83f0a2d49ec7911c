interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>need a receipt for last month''s order pls</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"billing\",\"description\":\"Need
        a receipt for last month''s order, please.\"}"}}],"created":1798578691,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":125,"total_tokens":149,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-5tvrFk9crylctpw08zkPvVxKTQ4tj3Pt","timings":{"cache_n":105,"prompt_n":20,"prompt_ms":6506.286,"prompt_per_token_ms":325.3143,"prompt_per_second":3.07395033049577,"predicted_n":24,"predicted_ms":9322.688,"predicted_per_token_ms":388.44533333333334,"predicted_per_second":2.574364818387143}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9cc0b6d9244c218b8159d44dd2d62da872ca9a03cde948545bc38439c410795a
  prompt_set: without-examples
  repeat: 0
version: 1
