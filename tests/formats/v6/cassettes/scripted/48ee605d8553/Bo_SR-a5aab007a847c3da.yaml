interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "You solve
      lateral-thinking puzzles. Give the one answer that agrees with everything the
      question says."}, {"role": "user", "content": "{{preamble}}Question: The lawn
      that Bo mows has which colour?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "It is Green."},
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
  key: a5aab007a847c3da0b6c8a6130ebea51142a502aa44f340dd7903c5b7bd23502
  latency: 0.003
  list_price: null
  repeat: 0
version: 1
