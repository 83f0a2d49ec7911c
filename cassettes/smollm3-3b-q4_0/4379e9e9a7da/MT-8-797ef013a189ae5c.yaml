interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Greta
      thinks that the church is too close to the station, so she picks it up with
      one hand and puts it down beside the school. She is no stronger than you are.
      How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nGreta
        picks up the church with one hand and places it down beside the school, using
        the other hand to hold onto the station, effectively moving the church without
        physically lifting it, by leveraging the station''s structure."}}],"created":1798612838,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":124,"total_tokens":168,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-2vNGhGb9ueHna7OGPbGun6p0fZuH5LtL","timings":{"cache_n":74,"prompt_n":50,"prompt_ms":4058.02,"prompt_per_token_ms":81.1604,"prompt_per_second":12.321279835979123,"predicted_n":44,"predicted_ms":7245.065,"predicted_per_token_ms":168.48988372093024,"predicted_per_second":5.9350744265234345}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 797ef013a189ae5ca102986104925fce83a5b9f41ab86c44a160c7fe2e249161
  latency: 11.318
  list_price: null
  repeat: 0
version: 1
