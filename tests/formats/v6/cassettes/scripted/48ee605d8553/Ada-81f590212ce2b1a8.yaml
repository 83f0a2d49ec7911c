interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "You solve
      lateral-thinking puzzles. Give the one answer that agrees with everything the
      question says."}, {"role": "user", "content": "{{preamble}}Question: What colour
      is Ada''s grass?\nResponse:"}]}'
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
  key: 81f590212ce2b1a843b88f9cd06f008d50271528825671cd6ad8172f2d0d21d5
  latency: 0.038
  list_price: null
  repeat: 0
version: 1
