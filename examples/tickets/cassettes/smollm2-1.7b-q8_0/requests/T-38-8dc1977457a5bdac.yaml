interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>changed my mind about the rug, dont want it</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"returns\"}"}}],"created":1798578703,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":125,"total_tokens":132,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-23utl35qPk0RYtWqHVONyov4sio9EaAH","timings":{"cache_n":105,"prompt_n":20,"prompt_ms":3735.636,"prompt_per_token_ms":186.7818,"prompt_per_second":5.353840684691978,"predicted_n":7,"predicted_ms":1993.431,"predicted_per_token_ms":284.77585714285715,"predicted_per_second":3.51153363221501}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8dc1977457a5bdac117953679659c9de77708bec395f0f2fab65a94efaffa576
  prompt_set: without-examples
  repeat: 0
version: 1
