interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Name
      one of billing, shipping.\n  Keep this indent.\n"}, {"role": "user", "content":
      "[chat] My card was refused."}, {"role": "assistant", "content": "{\"team\":
      \"billing\"}"}, {"role": "user", "content": "[chat] Wrong VAT on the invoice"}],
      "temperature": 0, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"why": {}, "team":
      {}}}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "It is for
        the accountants."}, "finish_reason": "stop"}], "usage": {"prompt_tokens":
        10, "completion_tokens": 5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cf394b397ef03762ac5fabe01bb5701491f29c0c4fced2da96b3e74b9424540f
  prompt_set: template
  repeat: 0
version: 1
