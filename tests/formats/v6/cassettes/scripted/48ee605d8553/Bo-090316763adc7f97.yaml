interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "You solve
      lateral-thinking puzzles. Give the one answer that agrees with everything the
      question says."}, {"role": "user", "content": "{{preamble}}Question: What colour
      is Bo''s grass?\nResponse:"}]}'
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
  key: 090316763adc7f97dfa0fd2d47c0d8bb823e3f0ebf045ffd5bb0b8ae119f99a1
  latency: 0.028
  list_price: null
  repeat: 0
version: 1
