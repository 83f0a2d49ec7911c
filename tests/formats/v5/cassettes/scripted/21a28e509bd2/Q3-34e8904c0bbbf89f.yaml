interactions:
- request:
    body: '{"model": "scripted", "input": [{"type": "message", "role": "system", "content":
      "Be brief."}, {"type": "message", "role": "user", "content": "{{preamble}}Question:
      Q3?\nChoices: 0 = Red.; 1 = Green.; 2 = Blue.; 3 = None of above.;\nResponse:"}],
      "store": false, "max_output_tokens": 90, "reasoning": {"effort": "low"}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/responses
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
  key: 34e8904c0bbbf89f9f3f06191a8d5c3f900ce6e3770777a48922a5db8f24da99
  latency: 0.01
  list_price: null
  rejection: content_filter
  repeat: 0
version: 1
