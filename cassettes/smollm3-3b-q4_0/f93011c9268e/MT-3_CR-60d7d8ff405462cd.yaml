interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Hardly
      anybody in the city is awake at four in the morning. Yet every resident that
      Thea has ever chatted to at that hour was awake. Why?\nChoices: 0 = Only those
      who are awake can chat to her.; 1 = Most of the city works at night.; 2 = Her
      watch is several hours wrong.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The question states that hardly anybody in the
        city is awake at four in the morning, yet every resident that Thea has ever
        chatted to at that hour was awake. This creates a paradox. The only way to
        resolve this paradox is to conclude that the statement is false, meaning that
        not every resident that Thea has ever chatted to at that hour was awake. Therefore,
        the correct choice is \"None of above\" because the premise of the question
        contradicts itself, making it impossible for the given choices to be correct."}}],"created":1798215405,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":115,"prompt_tokens":875,"total_tokens":990,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-TMK7bbOlNhoBnWtBmbZm6ftf27PhsUUu","timings":{"cache_n":788,"prompt_n":87,"prompt_ms":5793.818,"prompt_per_token_ms":66.5956091954023,"prompt_per_second":15.016004990146394,"predicted_n":115,"predicted_ms":26391.601,"predicted_per_token_ms":231.50527192982454,"predicted_per_second":4.319556058762786}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 60d7d8ff405462cd6c03b81a85c471eccfb385db6211ea56a6a08a08636fbd12
  repeat: 0
version: 1
