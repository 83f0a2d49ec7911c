interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      each ticket with great care. Teams: account, billing, shipping\n"}, {"role":
      "user", "content": "Help with invoice number 27"}]}'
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
  key: 043b621bb56520de06d9d493bc72fced47801cd4d8f17a0b7ab2e206104ecbcb
  latency: 0.008
  list_price: null
  prompt_set: round-1-instruction
  repeat: 0
version: 1
