interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A customer
      wants the word on the nose of a van to be easy for other motorists to read.
      The painter does it back to front, each letter reversed, and the customer could
      not be happier. Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        customer wanted the word on the van''s nose to be easily readable, so the
        painter reversed each letter to make it legible from the opposite direction,
        which the customer found convenient."}}],"created":1798613382,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":38,"prompt_tokens":127,"total_tokens":165,"prompt_tokens_details":{"cached_tokens":75}},"id":"chatcmpl-dLzLYViO0qbyoz8tdkIqkcE6oEc3eXdv","timings":{"cache_n":75,"prompt_n":52,"prompt_ms":12165.032,"prompt_per_token_ms":233.94292307692305,"prompt_per_second":4.274546914467631,"predicted_n":38,"predicted_ms":21895.065,"predicted_per_token_ms":591.7585135135134,"predicted_per_second":1.6898785182871117}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b1652ad87f580595f9873eaf95f0f484b14187bdb18d1e68da0c12ec89dbe76b
  latency: 34.288
  list_price: null
  repeat: 0
version: 1
