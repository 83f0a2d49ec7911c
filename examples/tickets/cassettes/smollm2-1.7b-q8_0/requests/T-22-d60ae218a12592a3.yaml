interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Can you send it to my office instead? It hasn''t left the
      warehouse.</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"shipping\",\"content\":\"Can
        you send it to my office instead? It hasn''t"}}],"created":1798578508,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":131,"total_tokens":155,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-Mkg8j9YCFwVLRfDDfgFYZoUurCCuiK9C","timings":{"cache_n":105,"prompt_n":26,"prompt_ms":7345.325,"prompt_per_token_ms":282.5125,"prompt_per_second":3.539666386443078,"predicted_n":24,"predicted_ms":11817.843,"predicted_per_token_ms":492.41012500000005,"predicted_per_second":2.030827453030134}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d60ae218a12592a374cc6a280c0949fb9bc8c9e33bd92d9070b669bdcb68dd19
  prompt_set: without-examples
  repeat: 0
version: 1
