interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "{{preamble}}Question:
      Kt\u00f3re zwierz\u0119 \u017cyje w stawie i g\u0142o\u015bno skrzeczy?\nChoices:
      A = ko\u0144; B = \u0142o\u015b; C = \u017caba;\nResponse:"}]}'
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
  key: fcc0075bb1349d575b56220b459caace7c732ef6e74d29204091e360242d5d29
  repeat: 0
version: 1
