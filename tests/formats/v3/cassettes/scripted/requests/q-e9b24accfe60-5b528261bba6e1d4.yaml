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
      string: '{"choices": [{"message": {"role": "assistant", "content": "draft 8"},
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
  key: 5b528261bba6e1d40a4f69ca37d237678cab6a8e31bd96eea62478b5627e1d58
  prompt_set: app
  repeat: 0
version: 1
