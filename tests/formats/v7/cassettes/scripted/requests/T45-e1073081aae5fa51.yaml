interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      each ticket with great care. Teams: account, billing, shipping\n"}, {"role":
      "user", "content": "Help with invoice number 45"}]}'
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
  key: e1073081aae5fa51771fa4f011fb15c0c5e254fde128fb73f842a489399b4a1f
  latency: 0.006
  list_price: null
  prompt_set: round-1-instruction
  repeat: 0
version: 1
