interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Starting
      on dry land, Zofia hikes uphill all morning and gains four hundred metres. She
      stops for lunch at exactly sea level. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nZofia
        hikes uphill all morning, gaining 400 meters, and then descends 400 meters
        to sea level, where she stops for lunch."}}],"created":1798612616,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":114,"total_tokens":145,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-BwwQhU3g9RCw2laSlEN8YssnfZJlOmN9","timings":{"cache_n":74,"prompt_n":40,"prompt_ms":5859.151,"prompt_per_token_ms":146.47877499999998,"prompt_per_second":6.826927655559654,"predicted_n":31,"predicted_ms":9325.382,"predicted_per_token_ms":310.8460666666667,"predicted_per_second":3.217026390983233}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 90ea75eb3b1485036aa227c3d9e0b2be00f5f03031bcde124648680be948b7ea
  latency: 15.205
  list_price: null
  repeat: 0
version: 1
