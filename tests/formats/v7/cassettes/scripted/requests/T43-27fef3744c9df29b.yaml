interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with parcel number 43"}]}'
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
  key: 27fef3744c9df29bb23354cef19e4f9cc63bb9948ca22d13adfe69054b7d7c04
  latency: 0.011
  list_price: null
  prompt_set: router
  repeat: 0
version: 1
