interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      each ticket with great care. Teams: account, billing, shipping\n"}, {"role":
      "user", "content": "Help with parcel number 43"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "billing"},
        "finish_reason": "stop"}], "usage": {"prompt_tokens": 10, "completion_tokens":
        5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9467dedc58c8bb1aa3f6abbe758a4fd4b3d08be5cc5eddd917634397a33744ee
  latency: 0.005
  list_price: null
  prompt_set: round-1-instruction
  repeat: 0
version: 1
