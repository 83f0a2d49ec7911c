interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "{{preamble}}Question:
      A short program.\n\nWhat is printed?\n\nfor n in (1, 2):\n    pass\nprint(n)\nChoices:
      A = one; B = two; C = an\n  error;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "The answer
        is B"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 10, "completion_tokens":
        5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2dd3ad6e13787afeb8f4d67f0d45e96aa6dadbbfd02009ed9ff8b51328575df5
  repeat: 0
version: 1
