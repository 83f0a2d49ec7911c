interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "{{preamble}}Question:
      Which is wet?\nChoices: 0 = Sand; 1 = Rain;\nResponse:"}], "response_format":
      {"type": "json_schema", "json_schema": {"name": "reply", "schema": {"type":
      "object", "properties": {"answer": {"type": "string"}, "reason": {"type": "string"}}}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "The answer
        is 0"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 10, "completion_tokens":
        5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b787cad3aba474b6312086290e4648b66ba1b23e452cf56cb314f550826ad35b
  repeat: 0
version: 1
