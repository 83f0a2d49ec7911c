interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Name
      one of billing, shipping.\n  Keep this indent.\n"}, {"role": "user", "content":
      "[chat] My card was refused."}, {"role": "assistant", "content": "{\"team\":
      \"billing\"}"}, {"role": "user", "content": "[chat] Charged twice:\n  19 \u20ac
      each"}], "temperature": 0, "response_format": {"type": "json_schema", "json_schema":
      {"name": "reply", "schema": {"type": "object", "properties": {"why": {}, "team":
      {}}}}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "{\"team\":
        \"billing\"}"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 10,
        "completion_tokens": 5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e866da3f65c5541371732b0a731db066456ba6d04f8e7c4b31a501d168252b0d
  prompt_set: template
  repeat: 0
version: 1
