interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with parcel number 13"}, {"role": "assistant", "content": "shipping"},
      {"role": "user", "content": "Help with password number 41"}, {"role": "assistant",
      "content": "account"}, {"role": "user", "content": "Help with invoice number
      36"}, {"role": "assistant", "content": "billing"}, {"role": "user", "content":
      "Help with password number 2"}]}'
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
  key: 17af9a8b10c76a452002cc3b5284e7c4d1a453aeb891d68b6a66a3554f8c4761
  latency: 0.025
  list_price: null
  prompt_set: round-1-balanced
  repeat: 0
version: 1
