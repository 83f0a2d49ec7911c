interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "Wrong VAT
      on the invoice"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "draft 11"},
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
  key: bf94a13fd86e4de9ae778af3bc4cc352379ff018a97df51d2bd7c7ab83077029
  prompt_set: app
  repeat: 0
version: 1
