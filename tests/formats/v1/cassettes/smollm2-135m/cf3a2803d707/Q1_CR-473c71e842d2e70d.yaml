interactions:
- request:
    body: '{"model": "smollm2-135m", "messages": [{"role": "system", "content": "Be
      brief."}, {"role": "user", "content": "{{preamble}}Question: Which of these
      does a caf\u00e9 serve hot?\nChoices: A = Ice.; B = Sorbet.; C = None of above.;\nResponse:"}],
      "temperature": 0, "max_tokens": 30}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"id":"chatcmpl-347","object":"chat.completion","created":1798289366,"model":"smollm2-135m","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"C  =
        Sorbet. The answer is C\n\nExplanation: In this scenario, the correct choice
        would be C because it serves hot coffee"},"finish_reason":"length"}],"usage":{"prompt_tokens":94,"completion_tokens":30,"total_tokens":124}}

        '
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 473c71e842d2e70dd443ae43a99aed17660f38181782b4ee06ebafa32f7a6e90
  repeat: 1
version: 1
