interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>I cancelled the membership in May and you are still charging
      me.</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"billing\"}"}}],"created":1798578783,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":128,"total_tokens":136,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-5kEcnYt1a63uvKzkijG6wclZRrlgFz8C","timings":{"cache_n":105,"prompt_n":23,"prompt_ms":7286.23,"prompt_per_token_ms":316.7926086956522,"prompt_per_second":3.156639304551188,"predicted_n":8,"predicted_ms":3474.328,"predicted_per_token_ms":434.291,"predicted_per_second":2.302603553838325}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 688e62752ccd8455da7d6d325228369e48a48ed00acb4b857d7ed144bbafd0d1
  prompt_set: without-examples
  repeat: 0
version: 1
