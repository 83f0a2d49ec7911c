interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with parcel number 13"}, {"role": "assistant", "content": "shipping"},
      {"role": "user", "content": "Help with password number 41"}, {"role": "assistant",
      "content": "account"}, {"role": "user", "content": "Help with invoice number
      36"}, {"role": "assistant", "content": "billing"}, {"role": "user", "content":
      "Help with password number 44"}]}'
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
  key: d199c351e42d056879e248daf36f55f392e2c59566b0e5e47afebc4f546b59cc
  latency: 0.006
  list_price: null
  prompt_set: round-1-balanced
  repeat: 0
version: 1
