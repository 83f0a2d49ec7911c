interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: On
      the same day, Finn is truthfully called the oldest pupil at his island school
      and the youngest pupil at it. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nFinn
        is a time-traveler who visits the island school on different days, each time
        being the oldest or youngest pupil depending on the day''s time period."}}],"created":1798613541,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":34,"prompt_tokens":111,"total_tokens":145,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-8uxvQhPheEgJgW7toICU3cr4PeHg2jNl","timings":{"cache_n":74,"prompt_n":37,"prompt_ms":3846.584,"prompt_per_token_ms":103.96172972972973,"prompt_per_second":9.61892421951529,"predicted_n":34,"predicted_ms":5820.287,"predicted_per_token_ms":176.37233333333333,"predicted_per_second":5.669823498394495}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3f72ea202141fc64815c6d70b3d0070eab78bc5dea630dde1dee877ee7424d4d
  latency: 9.705
  list_price: null
  repeat: 0
version: 1
