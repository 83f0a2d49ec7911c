interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "{{preamble}}Question:
      On a damp stone Bo finds a soft cushion. Name its hue.\nChoices: A = Grey.;
      B = Pink.; C = Mossy.; D = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "The answer
        is C"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 10, "completion_tokens":
        5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4f108a9c8387d98981ca109f5c120c6cbe724d459d89a42584759f3f0b433545
  latency: 0.005
  list_price: null
  repeat: 0
version: 1
