interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with parcel number 16"}, {"role": "assistant", "content": "shipping"},
      {"role": "user", "content": "Help with password number 11"}, {"role": "assistant",
      "content": "account"}, {"role": "user", "content": "Help with invoice number
      24"}, {"role": "assistant", "content": "billing"}, {"role": "user", "content":
      "Help with password number 5"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "account"},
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
  key: eeded6765ee186fee52fff74f6dfab6f8965cd7f82d3a7c6c763aa037288167e
  latency: 0.009
  list_price: null
  prompt_set: round-1-examples
  repeat: 0
version: 1
