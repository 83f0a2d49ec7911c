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
      string: '{"choices": [{"message": {"role": "assistant", "content": "draft 10"},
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
  key: 51a17d7166e73f9b70e98898361e2ce464ed0d12fc31ac20ea09509d64cb07e1
  prompt_set: app
  repeat: 0
version: 1
