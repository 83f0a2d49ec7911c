interactions:
- request:
    body: '{"model": "scripted", "stream": true, "messages": [{"role": "user", "content":
      "Where is my <parcel>?"}, {"role": "user", "content": "draft 7 or draft 8"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: 'data: {"choices": [{"index": 0, "delta": {"content": "{\"tea"}}]}


        data: {"choices": [{"index": 0, "delta": {"content": "m\": \"billing\"}"}}]}


        data: {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0c9db47b23d903560e61c5c7df1a4a7962e7ea731d0f2f7a998a526de153e968
  prompt_set: app
  repeat: 0
version: 1
