interactions:
- request:
    body: '{"model": "smollm2-135m", "messages": [{"role": "system", "content": "Be
      brief."}, {"role": "user", "content": "{{preamble}}Question: Which of these
      is wet?\nChoices: A = Rain.; B = Sand.; C = None of above.;\nResponse:"}], "temperature":
      0, "max_tokens": 30}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"id":"chatcmpl-172","object":"chat.completion","created":1798289364,"model":"smollm2-135m","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"C"},"finish_reason":"stop"}],"usage":{"prompt_tokens":89,"completion_tokens":2,"total_tokens":91}}

        '
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ba4084ab3b1dcdd0dff7b654a94050102b51ad47998f3afae580c33cd3a15ef3
  repeat: 0
version: 1
