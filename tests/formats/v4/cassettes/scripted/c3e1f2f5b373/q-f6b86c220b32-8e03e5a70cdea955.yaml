interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "{{preamble}}Question:
      Co \u015bwieci w nocy?\nChoices: A = ksi\u0119\u017cyc; B = s\u0142o\u0144ce;
      C = \u015bnieg;\nResponse:"}]}'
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
  key: 8e03e5a70cdea95518144a7e8e66515f05c0f88385f50327d855ec33fc82e1de
  repeat: 0
version: 1
