interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with parcel number 13"}, {"role": "assistant", "content": "shipping"},
      {"role": "user", "content": "Help with password number 41"}, {"role": "assistant",
      "content": "account"}, {"role": "user", "content": "Help with invoice number
      36"}, {"role": "assistant", "content": "billing"}, {"role": "user", "content":
      "Help with password number 26"}]}'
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
  key: 45cdc0bb6b798def6b59d0f5ac5246501abcdb928c2ec8223ea4b62e6a2f3079
  latency: 0.017
  list_price: null
  prompt_set: round-1-balanced
  repeat: 0
version: 1
