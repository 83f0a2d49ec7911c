interactions:
- request:
    body: '{"model": "smollm2-135m", "messages": [{"role": "system", "content": "Be
      brief."}, {"role": "user", "content": "{{preamble}}Question: Which one would
      soak a coat?\nChoices: A = Sand.; B = Rain.; C = None of above.;\nResponse:"}],
      "temperature": 0, "max_tokens": 30}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"id":"chatcmpl-404","object":"chat.completion","created":1798289364,"model":"smollm2-135m","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"C  =
        Rain\n\nExplanation: The correct choice here depends on the context and the
        type of weather. Sand is not typically associated with water,"},"finish_reason":"length"}],"usage":{"prompt_tokens":90,"completion_tokens":30,"total_tokens":120}}

        '
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b129259731b34dd2fb06ca6b08c468a47320d3d48399bd3d6f392af3bd515e79
  repeat: 0
version: 1
