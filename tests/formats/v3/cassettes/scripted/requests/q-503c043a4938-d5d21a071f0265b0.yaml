interactions:
- request:
    body: '{"model": "scripted", "stream": true, "messages": [{"role": "user", "content":
      "Wrong VAT on the invoice"}, {"role": "user", "content": "draft 10 or draft
      11"}]}'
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
  key: d5d21a071f0265b05146990a9b60a8fe01e7f7c4416215c02b5689d113a5e7ae
  prompt_set: app
  repeat: 0
version: 1
