interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "Where is
      my <parcel>?"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "draft 7"},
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
  key: 250e6b269770c69a3975b93160fc54e343c617a75f5d6576262fc396f8fda759
  prompt_set: app
  repeat: 0
version: 1
