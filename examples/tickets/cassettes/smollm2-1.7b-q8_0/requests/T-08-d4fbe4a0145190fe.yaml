interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The lamp arrived with a cracked shade.</ticket>"}], "temperature":
      0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"shipping\"}"}}],"created":1798578257,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":123,"total_tokens":131,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-dig81f9zeT9KpyAp31vgjzpdF9qa731R","timings":{"cache_n":105,"prompt_n":18,"prompt_ms":3586.693,"prompt_per_token_ms":199.26072222222223,"prompt_per_second":5.018550514359606,"predicted_n":8,"predicted_ms":2869.444,"predicted_per_token_ms":358.6805,"predicted_per_second":2.7879965596122456}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d4fbe4a0145190fe173aad0d6b6fab53d55b1eebd2db9c1ab1a387b6f1e5f3c3
  prompt_set: without-examples
  repeat: 0
version: 1
