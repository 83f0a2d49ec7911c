interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with parcel number 16"}, {"role": "assistant", "content": "shipping"},
      {"role": "user", "content": "Help with password number 11"}, {"role": "assistant",
      "content": "account"}, {"role": "user", "content": "Help with invoice number
      24"}, {"role": "assistant", "content": "billing"}, {"role": "user", "content":
      "Help with invoice number 3"}]}'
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
  key: 8410c6673dcf8ce97c52f4cfddf904080ed9746eda2970a134386ba41eb09f5b
  latency: 0.009
  list_price: null
  prompt_set: round-1-examples
  repeat: 0
version: 1
