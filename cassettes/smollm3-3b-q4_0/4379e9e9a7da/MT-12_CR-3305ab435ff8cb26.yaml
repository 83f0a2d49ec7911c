interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Osei
      has spent most of the last twenty-five years behind the locked gates of a prison.
      He has never been accused of anything, and nobody thinks it unjust. Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nOsei
        has spent twenty-five years behind the locked gates of a prison because he
        was wrongly accused of a crime he didn''t commit, and the community believes
        in the justice system''s ability to correct such errors."}}],"created":1798612975,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":43,"prompt_tokens":120,"total_tokens":163,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-QgU5K0Y1glAuLJ6SS5UtRycFEXDVwc4D","timings":{"cache_n":74,"prompt_n":46,"prompt_ms":7303.414,"prompt_per_token_ms":158.7698695652174,"prompt_per_second":6.29842427116962,"predicted_n":43,"predicted_ms":13155.688,"predicted_per_token_ms":313.23066666666665,"predicted_per_second":3.1925354265014496}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3305ab435ff8cb26a94a0ff8b3ac5ba0d98202be9ab106022e50b682473e2c8e
  latency: 20.463
  list_price: null
  repeat: 0
version: 1
