interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "{{preamble}}Question:
      Which is hot?\nChoices: 0 = Fire; 1 = Ice;\nResponse:"}], "response_format":
      {"type": "json_schema", "json_schema": {"name": "reply", "schema": {"type":
      "object", "properties": {"reason": {"type": "string"}, "answer": {"type": "string"}}}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "The answer
        is 1"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 10, "completion_tokens":
        5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5bf8435c5506c7aa94b83ce21f9cf56520ed53cd169d7702233800e408f0c007
  repeat: 0
version: 1
