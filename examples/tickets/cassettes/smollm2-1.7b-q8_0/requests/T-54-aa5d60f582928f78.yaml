interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Can my partner have a separate login on the same household
      profile?</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<ticket>Can
        my partner have a separate login on the same household profile?</ticket>"}}],"created":1798578884,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":128,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-Zt56KEUJijdeh85VhxwcHSakfZYduynK","timings":{"cache_n":105,"prompt_n":23,"prompt_ms":6186.278,"prompt_per_token_ms":268.96860869565216,"prompt_per_second":3.7179059848264173,"predicted_n":22,"predicted_ms":6306.358,"predicted_per_token_ms":286.65263636363636,"predicted_per_second":3.488542832487467}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: aa5d60f582928f78f5d5c12eb75d9f176bd95337002ad6af60d2d63620ad1238
  prompt_set: without-examples
  repeat: 0
version: 1
