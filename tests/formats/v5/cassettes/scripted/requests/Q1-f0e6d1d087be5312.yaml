interactions:
- request:
    body: '{"model": "scripted", "input": [{"type": "message", "role": "user", "content":
      "Question: Q1?"}], "store": false, "max_output_tokens": 90, "reasoning": {"effort":
      "low"}}'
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
  batch: true
  format: 1
  key: f0e6d1d087be531213f5b82ac3124c93a4ff37dd3006aa1be2746d1b6fe328c3
  list_price: null
  prompt_set: template
  repeat: 0
version: 1
