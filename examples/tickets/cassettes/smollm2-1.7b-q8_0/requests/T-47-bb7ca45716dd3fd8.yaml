interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>I''m away until the 9th. Can the driver come after that?</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"shipping\",\"content\":\"The
        driver will be available after the 9th.\"}"}}],"created":1798578798,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":131,"total_tokens":155,"prompt_tokens_details":{"cached_tokens":106}},"id":"chatcmpl-2IuubivFuPNnZmVMB2NkN2oFt5WfLPbg","timings":{"cache_n":106,"prompt_n":25,"prompt_ms":5351.245,"prompt_per_token_ms":214.0498,"prompt_per_second":4.671810018042531,"predicted_n":24,"predicted_ms":8798.094,"predicted_per_token_ms":366.58725,"predicted_per_second":2.7278635577205703}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bb7ca45716dd3fd879e481ae008d7248669f12ece529d837683e17c9c0d2ef3a
  prompt_set: without-examples
  repeat: 0
version: 1
