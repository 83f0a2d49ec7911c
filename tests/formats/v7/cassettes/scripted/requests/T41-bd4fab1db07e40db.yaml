interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with password number 41"}]}'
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
  key: bd4fab1db07e40db349663ea359c537e6df6de23896c7c736d9942f7f48fa03e
  latency: 0.014
  list_price: null
  prompt_set: router
  repeat: 0
version: 1
