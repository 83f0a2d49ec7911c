interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: An
      express train leaves the rails at full speed and rolls over twice. Nobody calls
      for help, and five seconds later a boy has it running again. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        The train was on a special track that allowed it to roll over without damage,
        and the boy had a remote control to restart it."}}],"created":1798612855,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":30,"prompt_tokens":117,"total_tokens":147,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-81VK4WRcx0eDNoOrgOd29O8QXPouRzuZ","timings":{"cache_n":74,"prompt_n":43,"prompt_ms":3544.496,"prompt_per_token_ms":82.43013953488372,"prompt_per_second":12.131484984042865,"predicted_n":30,"predicted_ms":4779.21,"predicted_per_token_ms":164.8003448275862,"predicted_per_second":6.067948468470731}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 84b7eaff9879f00f01753b46c6b32de7740b2c319b0d34554201eca251a6c01a
  latency: 8.329
  list_price: null
  repeat: 0
version: 1
