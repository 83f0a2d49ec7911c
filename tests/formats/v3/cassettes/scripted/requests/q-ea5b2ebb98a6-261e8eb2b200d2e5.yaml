interactions:
- request:
    body: '{"model": "scripted", "stream": true, "messages": [{"role": "user", "content":
      "Charged twice:\n  19 \u20ac each"}, {"role": "user", "content": "draft 4 or
      draft 5"}]}'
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
  key: 261e8eb2b200d2e51b71d3f73289e5320dda4ecf1dcfbc26093c78600efc1b07
  prompt_set: app
  repeat: 0
version: 1
