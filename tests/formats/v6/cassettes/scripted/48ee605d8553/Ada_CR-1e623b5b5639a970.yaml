interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "You solve
      lateral-thinking puzzles. Give the one answer that agrees with everything the
      question says."}, {"role": "user", "content": "{{preamble}}Question: On a damp
      stone Ada finds a soft cushion. Name its hue.\nResponse:"}]}'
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
  key: 1e623b5b5639a970f6f1bea4ae7b7212c4dd140dc4471cac330b28025d88e622
  latency: 0.027
  list_price: null
  repeat: 0
version: 1
