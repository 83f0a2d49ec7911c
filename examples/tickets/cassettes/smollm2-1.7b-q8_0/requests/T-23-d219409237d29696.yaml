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
      "{\"team\": \"technical\"}"}, {"role": "user", "content": "<ticket>It has been
      35 days. Is it too late to return a jacket I never wore?</ticket>"}], "max_tokens":
      24, "temperature": 0}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"returns\"}"}}],"created":1798518558,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":313,"total_tokens":320,"prompt_tokens_details":{"cached_tokens":283}},"id":"chatcmpl-oJRTE2LdLi4OwbeD01REf3qdfjScancX","timings":{"cache_n":283,"prompt_n":30,"prompt_ms":15067.268,"prompt_per_token_ms":502.2422666666667,"prompt_per_second":1.991070975839814,"predicted_n":7,"predicted_ms":4229.546,"predicted_per_token_ms":604.2208571428572,"predicted_per_second":1.6550239671113636}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d219409237d29696b5006dbd12837c85ba93cd62c5ea7b527e401d59af6ca1be
  prompt_set: app
  repeat: 0
version: 1
