interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "Question:
      Q3?"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"error": {"message": "The prompt was filtered.", "code": "content_filter"}}'
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: ''
metadata:
  format: 2
  key: fa16cd1bed22eefc285df5d4b8ec6ce1b1b47138146192bf104d48a4f4eaec66
  latency: 0.003
  list_price: null
  prompt_set: app
  rejection: content_filter
  repeat: 0
version: 1
