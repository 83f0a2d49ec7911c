interactions:
- request:
    body: '{"model": "smollm2-135m", "messages": [{"role": "system", "content": "Be
      brief."}, {"role": "user", "content": "{{preamble}}Question: Which one would
      soak a coat?\nChoices: A = Rain.; B = Sand.; C = None of above.;\nResponse:"}],
      "temperature": 0, "max_tokens": 30}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"id":"chatcmpl-428","object":"chat.completion","created":1798289368,"model":"smollm2-135m","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"C  =
        Sand\n\nThe correct choice here is C, as sand does not have the ability to
        absorb water. The answer is C because it"},"finish_reason":"length"}],"usage":{"prompt_tokens":90,"completion_tokens":30,"total_tokens":120}}

        '
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 14361843a91768c4b23df331d690635ad5f541a7573e56f148833b6966e0e7cf
  repeat: 0
version: 1
