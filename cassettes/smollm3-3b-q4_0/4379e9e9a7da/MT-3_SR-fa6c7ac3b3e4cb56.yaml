interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Corin
      puts the same question to two hundred islanders, and all of them honestly reply
      that they travel by ferry. Across the island, just two per cent of people do.
      What explains his result?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nCorin
        asks the islanders if they travel by ferry, and all 200 of them say yes. This
        is because the islanders are actually all part of a secret ferry club, and
        they all know each other, so when asked, they all agree to say they travel
        by ferry to maintain their secret."}}],"created":1798612645,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":126,"total_tokens":189,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-0JQ8SwYVMNtpITrxEmhDWrM20liBVEYT","timings":{"cache_n":74,"prompt_n":52,"prompt_ms":4135.884,"prompt_per_token_ms":79.53623076923077,"prompt_per_second":12.572886473605159,"predicted_n":63,"predicted_ms":10429.43,"predicted_per_token_ms":168.2166129032258,"predicted_per_second":5.944716058308076}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: fa6c7ac3b3e4cb562722a784d461dd770b7b17f78a5627e9c9a30ee3795f34b2
  latency: 14.582
  list_price: null
  repeat: 0
version: 1
