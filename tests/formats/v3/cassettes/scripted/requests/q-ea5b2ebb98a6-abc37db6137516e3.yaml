interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "Charged
      twice:\n  19 \u20ac each"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "draft 5"},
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
  key: abc37db6137516e3334ca55d050de2728046cfc22c459b9aba0622b774a1c170
  prompt_set: app
  repeat: 0
version: 1
