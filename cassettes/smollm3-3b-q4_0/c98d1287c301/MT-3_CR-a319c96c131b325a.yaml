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
        reason is that Thea is the only one awake at four in the morning, so she is
        the only one who can chat to her. The answer is 0"}}],"created":1798211246,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":1033,"total_tokens":1068,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-jtXgAVOR1ero43aJt6h3iYjXtwSHzqRM","timings":{"cache_n":946,"prompt_n":87,"prompt_ms":5257.47,"prompt_per_token_ms":60.430689655172415,"prompt_per_second":16.547883297479586,"predicted_n":35,"predicted_ms":5712.645,"predicted_per_token_ms":168.0189705882353,"predicted_per_second":5.951708884413437}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a319c96c131b325ab3fd6ecbe504e04c5a45bed26b306fd56692aa83800d9ffd
  repeat: 0
version: 1
