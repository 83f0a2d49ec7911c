interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The page jumps back to the top each time I scroll.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"technical\"}"}}],"created":1798578948,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":127,"total_tokens":134,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-fvrEKXvFr1xpp8WZqkVJuY7vbpD144m0","timings":{"cache_n":105,"prompt_n":22,"prompt_ms":4892.821,"prompt_per_token_ms":222.40095454545454,"prompt_per_second":4.496383579125417,"predicted_n":7,"predicted_ms":2075.825,"predicted_per_token_ms":296.5464285714285,"predicted_per_second":3.372153240277962}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e2345d9417b901c4c4ef0e0a9201caab12d7113b5845c905a01d123f95ab04ab
  prompt_set: without-examples
  repeat: 0
version: 1
