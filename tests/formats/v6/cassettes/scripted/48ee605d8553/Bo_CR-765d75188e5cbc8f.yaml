interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "You solve
      lateral-thinking puzzles. Give the one answer that agrees with everything the
      question says."}, {"role": "user", "content": "{{preamble}}Question: On a damp
      stone Bo finds a soft cushion. Name its hue.\nResponse:"}]}'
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
  key: 765d75188e5cbc8f472e3e93d57579447e6e12c5e4563530c73cd82ad51870c3
  latency: 0.004
  list_price: null
  repeat: 0
version: 1
