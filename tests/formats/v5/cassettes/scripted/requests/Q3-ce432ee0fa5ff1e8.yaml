interactions:
- request:
    body: '{"model": "scripted", "input": [{"type": "message", "role": "user", "content":
      "Question: Q3?"}], "store": false, "max_output_tokens": 90, "reasoning": {"effort":
      "low"}}'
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
  batch: true
  format: 2
  key: ce432ee0fa5ff1e8d66aa820b8e8235b032faeacb961a524d93ac2cbb0087499
  list_price: null
  prompt_set: template
  rejection: content_filter
  repeat: 0
version: 1
