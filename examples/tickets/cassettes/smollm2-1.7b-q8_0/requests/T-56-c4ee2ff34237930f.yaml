interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The price dropped the day after I ordered. Can I get the
      difference?</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"billing\",\"message\":\"The
        price dropped the day after you ordered. Can I get"}}],"created":1798578902,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":130,"total_tokens":154,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-w3zBwAV0Mlc0YVitItvzEwJXExwUGUW0","timings":{"cache_n":105,"prompt_n":25,"prompt_ms":4371.471,"prompt_per_token_ms":174.85884,"prompt_per_second":5.71889874140764,"predicted_n":24,"predicted_ms":7239.33,"predicted_per_token_ms":301.63875,"predicted_per_second":3.315223922655826}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c4ee2ff34237930fb787ab5e317211486c6a9b3f6ec81ffae6294ecb27255e56
  prompt_set: without-examples
  repeat: 0
version: 1
