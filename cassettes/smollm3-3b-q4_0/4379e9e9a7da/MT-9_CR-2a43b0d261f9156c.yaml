interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: The
      raffle caller announces number 66, and Joss runs up waving a ticket on which
      he has read 66. The caller shows him that it is a properly printed ticket from
      this raffle, but not the winner. No number was printed twice. Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        The ticket was printed on the 66th page of the raffle book, so the number
        66 was not repeated."}}],"created":1798612890,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":28,"prompt_tokens":139,"total_tokens":167,"prompt_tokens_details":{"cached_tokens":75}},"id":"chatcmpl-5XPwm0dmRlTwy7MJNGNOUksYeDdJT3Md","timings":{"cache_n":75,"prompt_n":64,"prompt_ms":4647.506,"prompt_per_token_ms":72.61728125,"prompt_per_second":13.770826761708323,"predicted_n":28,"predicted_ms":4251.344,"predicted_per_token_ms":157.45718518518518,"predicted_per_second":6.350932787372653}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2a43b0d261f9156c9275ba7f24907459e10504fadadb269e0503734af8389938
  latency: 8.916
  list_price: null
  repeat: 0
version: 1
