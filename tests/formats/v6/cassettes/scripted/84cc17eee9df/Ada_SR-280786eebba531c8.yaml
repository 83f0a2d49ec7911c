interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "You write
      test questions. Reply in the form that is asked for, and with nothing else."},
      {"role": "user", "content": "{{preamble}}Reword this question. Use other words
      and build the sentences differently, but keep every fact and number, and its
      language. Add nothing, and do not answer it.\n\nQuestion: What colour is Ada''s
      grass?\n\nReply in this form:\nQuestion: ..."}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "Question:
        The lawn that Ada mows has which colour?"}, "finish_reason": "stop"}], "usage":
        {"prompt_tokens": 10, "completion_tokens": 5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 280786eebba531c831e3f36364e3d19790c7ec101a2db2ed32fed999bdc838a9
  latency: 0.012
  list_price: null
  repeat: 0
version: 1
