interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      each ticket with great care. Teams: account, billing, shipping\n"}, {"role":
      "user", "content": "Help with password number 8"}]}'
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
  key: 5db7b61d0e299da8cf8cc4d43511d5406358eb3c105c6625b612241fce534f1f
  latency: 0.012
  list_price: null
  prompt_set: round-1-instruction
  repeat: 0
version: 1
