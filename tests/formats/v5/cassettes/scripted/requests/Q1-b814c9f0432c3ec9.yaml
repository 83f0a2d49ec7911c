interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "Question:
      Q1?"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "The answer
        is 1"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 10, "completion_tokens":
        5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b814c9f0432c3ec9ea8d8207ffc42160013f83d58f37892b6ecc2270f7a88a9c
  latency: 0.005
  list_price: null
  prompt_set: app
  repeat: 0
version: 1
