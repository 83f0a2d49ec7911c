interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with invoice number 30"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "billing"},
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
  key: 476a02077eef220555c5464ffa5afae68202d8847915dfbb27f158c0a7e64d81
  latency: 0.01
  list_price: null
  prompt_set: router
  repeat: 0
version: 1
