interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with invoice number 27"}]}'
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
  key: 3e792d00f60d34ff104354f70a5919fdc88b6d778947216d4a02b33710c274c9
  latency: 0.016
  list_price: null
  prompt_set: router
  repeat: 0
version: 1
