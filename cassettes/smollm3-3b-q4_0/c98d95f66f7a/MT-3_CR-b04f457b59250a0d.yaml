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
        answer is 0. The statement says that hardly anybody in the city is awake at
        four in the morning, yet every resident that Thea has ever chatted to at that
        hour was awake. This implies that the residents Thea has chatted to are not
        part of the \"hardly anybody\" group, which means they must be awake. The
        only way this can be true is if Thea is not a resident of the city. The answer
        is 0."}}],"created":1798216962,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":96,"prompt_tokens":1051,"total_tokens":1147,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-gGPUvQd4Xn8ytDXV299wIYKlHIprrUj7","timings":{"cache_n":964,"prompt_n":87,"prompt_ms":5750.362,"prompt_per_token_ms":66.09611494252874,"prompt_per_second":15.129482283028441,"predicted_n":96,"predicted_ms":17847.083,"predicted_per_token_ms":187.86403157894736,"predicted_per_second":5.322998721976023}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b04f457b59250a0dc5d1720b83afcec69fc755836b4269292bd51386ca893e7b
  repeat: 0
version: 1
