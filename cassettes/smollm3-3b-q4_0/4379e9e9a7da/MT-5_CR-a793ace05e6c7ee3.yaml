interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Just
      after breakfast on Tuesday, Kiri telephones her uncle. He picks up at once and
      correctly says that it is Monday evening. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nKiri
        telephones her uncle on a device that automatically adjusts the time zone,
        so when she says \"Just after breakfast on Tuesday,\" the device correctly
        interprets the time as Monday evening."}}],"created":1798612751,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":39,"prompt_tokens":114,"total_tokens":153,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-XCmpdxp01HEWZd4Usego3CunPiL62Swe","timings":{"cache_n":74,"prompt_n":40,"prompt_ms":5043.677,"prompt_per_token_ms":126.09192499999999,"prompt_per_second":7.930721971291977,"predicted_n":39,"predicted_ms":11790.606,"predicted_per_token_ms":310.2791052631579,"predicted_per_second":3.2229047429792836}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a793ace05e6c7ee3f8bd38f5abf88128c54d0d366f3f0d59cef36dbd1e0ca463
  latency: 16.888
  list_price: null
  repeat: 0
version: 1
