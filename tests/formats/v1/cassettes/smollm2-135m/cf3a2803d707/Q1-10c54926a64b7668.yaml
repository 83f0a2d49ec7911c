interactions:
- request:
    body: '{"model": "smollm2-135m", "messages": [{"role": "system", "content": "Be
      brief."}, {"role": "user", "content": "{{preamble}}Question: Which of these
      is wet?\nChoices: A = Sand.; B = Rain.; C = None of above.;\nResponse:"}], "temperature":
      0, "max_tokens": 30}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"id":"chatcmpl-439","object":"chat.completion","created":1798289364,"model":"smollm2-135m","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"C"},"finish_reason":"stop"}],"usage":{"prompt_tokens":89,"completion_tokens":2,"total_tokens":91}}

        '
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 10c54926a64b7668eb8bba61d197f3242cd0f8306abc7739de7c1e14a7d74128
  repeat: 1
version: 1
