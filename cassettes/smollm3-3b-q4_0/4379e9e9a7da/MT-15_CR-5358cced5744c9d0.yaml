interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A farmer
      locks one hen in a coop with no other bird, and leaves her on her nest. No animal
      gets in, but three weeks later there are seven birds inside. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        The farmer had a rooster that laid an egg, which hatched into a chick. The
        chick grew into a hen, and three weeks later, the original hen laid another
        egg, which also hatched into a chick."}}],"created":1798613490,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":48,"prompt_tokens":122,"total_tokens":170,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-gi2XPKsOjwS0aNDnv8FhcIDbafukwvTF","timings":{"cache_n":74,"prompt_n":48,"prompt_ms":5987.754,"prompt_per_token_ms":124.744875,"prompt_per_second":8.016361393604347,"predicted_n":48,"predicted_ms":14565.376,"predicted_per_token_ms":309.9016170212766,"predicted_per_second":3.226830532902137}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5358cced5744c9d0eb0dec050daf6b5dbf788169f2cb8f1962cf5b7a05a9bb94
  latency: 20.58
  list_price: null
  repeat: 0
version: 1
