interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Can I drop an unwanted item off at one of your shops?</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"shipping\",\"content\":\"Yes,
        you can drop off an unwanted item at one of"}}],"created":1798578929,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":128,"total_tokens":152,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-siedcEHa2MWnustgHi5oZPG1TdjTZaV5","timings":{"cache_n":105,"prompt_n":23,"prompt_ms":6662.676,"prompt_per_token_ms":289.6815652173913,"prompt_per_second":3.4520664069512006,"predicted_n":24,"predicted_ms":8925.094,"predicted_per_token_ms":371.8789166666666,"predicted_per_second":2.6890473086333886}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bb3e9b384c4a0bba8e81bad5627eda70023c8a4c70af459b3884744d6182e28d
  prompt_set: without-examples
  repeat: 0
version: 1
