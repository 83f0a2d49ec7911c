interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "{{preamble}}Question:
      The lawn that Bo mows has which colour?\nChoices: A = Blue.; B = Green.; C =
      Red.; D = None of above.;\nResponse:"}]}'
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
  key: e7a2e01be05e89b91766d2ac830978ff240b32b3a73160503b5183c1dc26d688
  latency: 0.013
  list_price: null
  repeat: 0
version: 1
