interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>These boots are too small. Can I swap them for a 42?</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"shipping\",\"description\":\"These
        boots are too small. Can I swap them for a"}}],"created":1798578168,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":131,"total_tokens":155,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-HqgVbyu6uboKXNOv07kntEvbolwjicZS","timings":{"cache_n":105,"prompt_n":26,"prompt_ms":14736.162,"prompt_per_token_ms":566.7754615384615,"prompt_per_second":1.7643671398292173,"predicted_n":24,"predicted_ms":27692.432,"predicted_per_token_ms":1153.8513333333333,"predicted_per_second":0.8666627763137595}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8bfc5f6d2a4f14654b8f655a3d3e5583d60eefa10a96c5841abcdc8e0451b958
  prompt_set: without-examples
  repeat: 0
version: 1
