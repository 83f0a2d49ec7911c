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
      string: '{"choices": [{"message": {"role": "assistant", "content": "draft 4"},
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
  key: 3de919a3fff0f393cf4577813c2893e122699c0473c6d0d4fa99beac9d4aa46c
  prompt_set: app
  repeat: 0
version: 1
