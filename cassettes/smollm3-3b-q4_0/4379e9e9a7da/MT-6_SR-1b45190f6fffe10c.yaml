interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Brill''s
      team of eight went only backwards in the final, and the other side only forwards.
      The title went to Brill, with no rule broken by anybody. How is that so?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nBrill''s
        team of eight played a game of reverse chess, where each move was the opposite
        of the standard game, and the other side followed the standard rules. Brill
        won by making the other side''s moves, thus adhering to the rules while the
        opposing team broke them."}}],"created":1798612774,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":122,"total_tokens":179,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-nnqKJQFE3TALwPvJz3HE4UapGO4lHXKL","timings":{"cache_n":74,"prompt_n":48,"prompt_ms":3515.75,"prompt_per_token_ms":73.24479166666667,"prompt_per_second":13.652847898741378,"predicted_n":57,"predicted_ms":11466.451,"predicted_per_token_ms":204.75805357142855,"predicted_per_second":4.883812785664894}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1b45190f6fffe10c7771bcc73b52d44a85eff4fcd0d3e63286935302f3fe43ad
  latency: 14.994
  list_price: null
  repeat: 0
version: 1
