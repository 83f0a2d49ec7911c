interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with parcel number 13"}, {"role": "assistant", "content": "shipping"},
      {"role": "user", "content": "Help with password number 41"}, {"role": "assistant",
      "content": "account"}, {"role": "user", "content": "Help with invoice number
      36"}, {"role": "assistant", "content": "billing"}, {"role": "user", "content":
      "Help with parcel number 28"}]}'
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
  key: 092e201a786d0860cbe5782bc8379856b7ca6ebfd151dcd41ab2c4c167a4a192
  latency: 0.004
  list_price: null
  prompt_set: round-1-balanced
  repeat: 0
version: 1
