interactions:
- request:
    body: '{"model": "scripted", "input": [{"type": "message", "role": "system", "content":
      "Be brief."}, {"type": "message", "role": "user", "content": "{{preamble}}Question:
      Q1?\nChoices: 0 = Red.; 1 = Green.; 2 = Blue.; 3 = None of above.;\nResponse:"}],
      "store": false, "max_output_tokens": 90, "reasoning": {"effort": "low"}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/responses
  response:
    body:
      string: '{"id": "resp_1", "object": "response", "created_at": 0, "status": "completed",
        "error": null, "incomplete_details": null, "model": "scripted", "usage": {"input_tokens":
        10, "output_tokens": 5, "total_tokens": 15}, "output": [{"type": "reasoning",
        "id": "rs_1", "summary": []}, {"type": "message", "id": "msg_1", "role": "assistant",
        "content": [{"type": "output_text", "text": "The answer is 1", "annotations":
        []}], "status": "completed"}]}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 68063e85deff2e7d26e3143bf20588078b27a54b9cf3b91c677c10abfbb70859
  latency: 0.011
  list_price: null
  repeat: 0
version: 1
