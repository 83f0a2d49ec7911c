interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with parcel number 16"}, {"role": "assistant", "content": "shipping"},
      {"role": "user", "content": "Help with password number 11"}, {"role": "assistant",
      "content": "account"}, {"role": "user", "content": "Help with invoice number
      24"}, {"role": "assistant", "content": "billing"}, {"role": "user", "content":
      "Help with parcel number 19"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "shipping"},
        "finish_reason": "stop"}], "usage": {"prompt_tokens": 10, "completion_tokens":
        5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 59805be47e2b089f0960f47012dc86cef7645e7a4b0ad05aa1e4871f6f590dd1
  latency: 0.02
  list_price: null
  prompt_set: round-1-examples
  repeat: 0
version: 1
