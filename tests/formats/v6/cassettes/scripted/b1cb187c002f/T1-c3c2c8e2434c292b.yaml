interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "{{preamble}}Context:
      A & B <c>\nQuestion: What is the capital of Land1?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "It is Town1
        & <more>."}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 10, "completion_tokens":
        5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c3c2c8e2434c292bb61b040f00addb4e798d70a4f7c6a12c15b7ea5b3fe338e4
  latency: 0.01
  list_price: null
  repeat: 0
version: 1
