interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      each ticket with great care. Teams: account, billing, shipping\n"}, {"role":
      "user", "content": "Help with parcel number 1"}]}'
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
  key: 58f93a792744fa701d882f977a5766a00626a76c37614ff78c36ec8c0fe2d5a7
  latency: 0.007
  list_price: null
  prompt_set: round-1-instruction
  repeat: 0
version: 1
