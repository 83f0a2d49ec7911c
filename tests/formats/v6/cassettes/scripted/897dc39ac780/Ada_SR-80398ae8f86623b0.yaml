interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "user", "content": "{{preamble}}Question:
      The lawn that Ada mows has which colour?\nChoices: A = Red.; B = Blue.; C =
      Green.; D = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "The answer
        is C"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 10, "completion_tokens":
        5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 80398ae8f86623b044c965aa4ddee5bbeea36d87d54c9f937751113ffedf25ab
  latency: 0.008
  list_price: null
  repeat: 0
version: 1
