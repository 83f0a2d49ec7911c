interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Name
      one of billing, shipping.\n  Keep this indent.\n"}, {"role": "user", "content":
      "[chat] My card was refused."}, {"role": "assistant", "content": "{\"team\":
      \"billing\"}"}, {"role": "user", "content": "[email] Where is my <parcel>?"}],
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
      string: '{"choices": [{"message": {"role": "assistant", "content": "{\"team\":
        \"shipping\"}"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 10,
        "completion_tokens": 5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e0ccbe6a23bc7938a5f3142c9f030a7f9c8dcf41a2442e2db39dbb6411d037a0
  prompt_set: template
  repeat: 0
version: 1
