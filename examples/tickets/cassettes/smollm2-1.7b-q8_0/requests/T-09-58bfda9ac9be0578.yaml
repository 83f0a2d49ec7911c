interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Please delete my profile and everything you hold about me.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"account\",\"content\":\"Please
        delete my profile and everything you hold about me.\"}</"}}],"created":1798578283,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":126,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-0uomJhWiuBkYovLkzzphYbs8br0zXCLC","timings":{"cache_n":105,"prompt_n":21,"prompt_ms":4943.961,"prompt_per_token_ms":235.4267142857143,"prompt_per_second":4.2476063221372495,"predicted_n":24,"predicted_ms":20834.37,"predicted_per_token_ms":868.09875,"predicted_per_second":1.1519426793322765}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 58bfda9ac9be0578cec7b98e44b589be06f084f695b6195c3d17ae631988a31c
  prompt_set: without-examples
  repeat: 0
version: 1
