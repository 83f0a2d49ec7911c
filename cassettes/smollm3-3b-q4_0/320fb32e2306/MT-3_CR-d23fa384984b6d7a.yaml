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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because it is not true that only those awake can chat to her. Choice
        1 fails, because the city does not work at night. Choice 2 fits, because if
        her watch were several hours wrong, she would be awake at four in the morning
        when others are asleep. This rules out choice 3. The answer is 2"}}],"created":1798241690,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":74,"prompt_tokens":1374,"total_tokens":1448,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-NrJPuF70Qkf9x6uvmNG1WEU2hYXj4Pp0","timings":{"cache_n":1287,"prompt_n":87,"prompt_ms":9211.397,"prompt_per_token_ms":105.87812643678161,"prompt_per_second":9.444821453249707,"predicted_n":74,"predicted_ms":165682.095,"predicted_per_token_ms":2269.6177397260276,"predicted_per_second":0.4406028303782615}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d23fa384984b6d7a45a5a6c7bf315bc361177e1d04c6a4806f9d38eaf56122f4
  repeat: 0
version: 1
