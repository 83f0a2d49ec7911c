interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Mina
      reads 806 on her key tag, but the key will not open locker 806. The attendant
      looks at the same tag, says that it is correct, and opens locker 908 with the
      key. Each key fits one locker only. What happened?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nMina''s
        key tag says 806, but the key only fits locker 908 because the key tags are
        numbered by the locker numbers, not the keys themselves. The attendant correctly
        reads the tag, confirming the key''s number, and unlocks the correct locker."}}],"created":1798612868,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":53,"prompt_tokens":138,"total_tokens":191,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-JBFqir8gyAAcUwXpxdV6csZyiAOzlSvX","timings":{"cache_n":74,"prompt_n":64,"prompt_ms":4895.004,"prompt_per_token_ms":76.4844375,"prompt_per_second":13.074555199546314,"predicted_n":53,"predicted_ms":8734.244,"predicted_per_token_ms":167.96623076923078,"predicted_per_second":5.953577665107592}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 09c4a325aa5b0c8abf820819912cf1a3e13875b716de95909e69e2e2f31a45ad
  latency: 13.633
  list_price: null
  repeat: 0
version: 1
