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
      string: '{"id":"chatcmpl-685","object":"chat.completion","created":1798289368,"model":"smollm2-135m","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"C"},"finish_reason":"stop"}],"usage":{"prompt_tokens":89,"completion_tokens":2,"total_tokens":91}}

        '
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0a0f8ea4426c02a409053c7eb7302bcca0794cf244484e1f15be6c1ebc31153c
  repeat: 0
version: 1
