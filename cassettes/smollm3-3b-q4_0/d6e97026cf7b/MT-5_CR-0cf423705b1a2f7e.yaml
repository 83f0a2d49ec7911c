interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Just
      after breakfast on Tuesday, Kiri telephones her uncle. He picks up at once and
      correctly says that it is Monday evening. How?\nChoices: 0 = He has forgotten
      to turn the page of his calendar.; 1 = She is hearing a message that he recorded
      the night before.; 2 = He lives on the far side of the world.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. He lives on the far side of the world. \n\nExplanation: If Kiri
        telephones her uncle just after breakfast on Tuesday and he correctly identifies
        the time as Monday evening, it implies that there is a significant time difference
        between them. This can only be the case if the uncle lives on the far side
        of the world, meaning he is in a time zone that is several hours behind the
        time zone of Kiri. This would make the time difference large enough for the
        uncle to correctly identify the time as Monday evening, despite Kiri calling
        him on Tuesday morning."}}],"created":1798208895,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":120,"prompt_tokens":175,"total_tokens":295,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-gbdOLI7SC7esI7wlt4UmV1NEyGNiKiDU","timings":{"cache_n":84,"prompt_n":91,"prompt_ms":4346.89,"prompt_per_token_ms":47.768021978021984,"prompt_per_second":20.93450719940003,"predicted_n":120,"predicted_ms":14342.938,"predicted_per_token_ms":120.52889075630252,"predicted_per_second":8.296765976398977}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0cf423705b1a2f7e93773a4d3e2ab8e2e92933050ca628caf3716eaea34a6ec8
  repeat: 0
version: 1
