interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Helmi
      leaves her shop at noon by the town clock, walks over a bridge for twenty minutes,
      and reaches a cafe at twenty past eleven that same morning by the clock there.
      Both clocks are right. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nHelmi
        leaves her shop at noon by the town clock, walks over a bridge for twenty
        minutes, and reaches a cafe at twenty past eleven that same morning by the
        clock there. Both clocks are right because the town clock is a grandfather
        clock, which runs slow by about 5 minutes per day, and the cafe clock is a
        digital clock, which runs fast by about 5 minutes per day."}}],"created":1798612714,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":81,"prompt_tokens":128,"total_tokens":209,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-KZYY61oPeCghwxiJOnqcLawtb90a4h5i","timings":{"cache_n":74,"prompt_n":54,"prompt_ms":4115.322,"prompt_per_token_ms":76.20966666666666,"prompt_per_second":13.121694973078656,"predicted_n":81,"predicted_ms":13756.301,"predicted_per_token_ms":171.95376249999998,"predicted_per_second":5.815516831159772}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5d15f5f9b4c97cfb6190236a4d860b997e064c6044e9e2c25457d5d139a30b11
  latency: 17.886
  list_price: null
  repeat: 0
version: 1
