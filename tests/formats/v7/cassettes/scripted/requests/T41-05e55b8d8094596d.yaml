interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with parcel number 16"}, {"role": "assistant", "content": "shipping"},
      {"role": "user", "content": "Help with password number 11"}, {"role": "assistant",
      "content": "account"}, {"role": "user", "content": "Help with invoice number
      24"}, {"role": "assistant", "content": "billing"}, {"role": "user", "content":
      "Help with password number 41"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "account"},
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
  key: 05e55b8d8094596d64467558612b417669a702e74e4d0761f525646366028fc8
  latency: 0.013
  list_price: null
  prompt_set: round-1-examples
  repeat: 0
version: 1
