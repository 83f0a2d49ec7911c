interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>stop sending me the newsletter</ticket>"}], "temperature":
      0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<ticket>stop
        sending me the newsletter</ticket>"}}],"created":1798578710,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":120,"total_tokens":134,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-DqBPrMmf0LZCLvV8Uq1qo6aIUL4kEvZj","timings":{"cache_n":105,"prompt_n":15,"prompt_ms":2801.938,"prompt_per_token_ms":186.79586666666668,"prompt_per_second":5.353437513606654,"predicted_n":14,"predicted_ms":4174.333,"predicted_per_token_ms":298.16664285714285,"predicted_per_second":3.35382922253687}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 27281bfbbc93258352f14b1e1366e90c43790f0cd1ee55c82750804f44f0a14c
  prompt_set: without-examples
  repeat: 0
version: 1
