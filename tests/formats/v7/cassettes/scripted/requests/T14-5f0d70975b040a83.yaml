interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with password number 14"}]}'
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
  key: 5f0d70975b040a83a42709bf71c7c4436f344f23ef19f86d3777dc6bf8f9ad68
  latency: 0.033
  list_price: null
  prompt_set: router
  repeat: 0
version: 1
