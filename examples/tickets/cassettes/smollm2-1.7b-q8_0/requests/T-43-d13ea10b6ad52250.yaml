interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>It was a present and I have no receipt. Can I still exchange
      it?</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"returns\"}</ticket>"}}],"created":1798578750,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":131,"total_tokens":145,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-6jRfl2W0gST3LxXKjrESqkp7MDCDdb2l","timings":{"cache_n":105,"prompt_n":26,"prompt_ms":7391.594,"prompt_per_token_ms":284.29207692307693,"prompt_per_second":3.517509213844808,"predicted_n":14,"predicted_ms":4529.853,"predicted_per_token_ms":323.5609285714286,"predicted_per_second":3.0906080175228645}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d13ea10b6ad52250cd8258369e24167e009fd59203ff7bef79aadca901becb6e
  prompt_set: without-examples
  repeat: 0
version: 1
