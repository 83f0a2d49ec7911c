interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      key at the pool opens just one locker. Mina sees 806 on her tag and has no luck
      there. The attendant finds nothing wrong with the tag, and uses Mina''s key
      on locker 908. Why does it work?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nMina''s
        key was for locker 908, not 806, so the tag number was a red herring. The
        attendant used Mina''s key on locker 908 because that''s where the key belonged."}}],"created":1798612881,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":134,"total_tokens":178,"prompt_tokens_details":{"cached_tokens":75}},"id":"chatcmpl-qVoZjIkIXzITo2Q3FqqHCSiuiCLyUOYr","timings":{"cache_n":75,"prompt_n":59,"prompt_ms":5224.721,"prompt_per_token_ms":88.55459322033897,"prompt_per_second":11.292469014134918,"predicted_n":44,"predicted_ms":7357.496,"predicted_per_token_ms":171.10455813953487,"predicted_per_second":5.844379663950888}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a4820cbe4e125190af8818ed55ee822c0ce6e6057947c6eccde5af6f3df5408c
  latency: 12.601
  list_price: null
  repeat: 0
version: 1
