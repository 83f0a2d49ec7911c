interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "Question:
      Q2?"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "The answer
        is 2"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 10, "completion_tokens":
        5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 72c941fe1bc844e4bc88c441a5b4b1f09d7c0bdf58bd7624ac74873b398e4297
  latency: 0.003
  list_price: null
  prompt_set: app
  repeat: 0
version: 1
