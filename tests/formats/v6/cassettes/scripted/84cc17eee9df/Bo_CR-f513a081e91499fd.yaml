interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "You write
      test questions. Reply in the form that is asked for, and with nothing else."},
      {"role": "user", "content": "{{preamble}}Write a new question that turns on
      the same idea or trick, in a wholly different setting, with other people and
      things. Keep its language. It must have one right answer, and must not give
      that answer away.\n\nQuestion: What colour is Bo''s grass?\nRight answer: Green.\nWrong
      answer: Red.\nWrong answer: Blue.\n\nReply in this form:\nQuestion: ...\nRight
      answer: ...\nWrong answer: ...\nWrong answer: ..."}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "**Question:**
        On a damp stone Bo finds a soft cushion. Name its hue.\nRight answer: Mossy.\nWrong
        answer: Pink.\nWrong answer: Grey."}, "finish_reason": "stop"}], "usage":
        {"prompt_tokens": 10, "completion_tokens": 5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f513a081e91499fdd20079ee027af2738744087c0f3945b07fa91a3affeaca93
  latency: 0.039
  list_price: null
  repeat: 0
version: 1
