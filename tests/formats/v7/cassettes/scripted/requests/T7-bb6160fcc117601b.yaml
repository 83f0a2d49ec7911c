interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "Route
      the ticket. Teams: account, billing, shipping\n"}, {"role": "user", "content":
      "Help with parcel number 13"}, {"role": "assistant", "content": "shipping"},
      {"role": "user", "content": "Help with password number 41"}, {"role": "assistant",
      "content": "account"}, {"role": "user", "content": "Help with invoice number
      36"}, {"role": "assistant", "content": "billing"}, {"role": "user", "content":
      "Help with parcel number 7"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "shipping"},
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
  key: bb6160fcc117601b8fb56a50a0e410fca0d01a88898d1626eb088bc03de68fe6
  latency: 0.011
  list_price: null
  prompt_set: round-1-balanced
  repeat: 0
version: 1
