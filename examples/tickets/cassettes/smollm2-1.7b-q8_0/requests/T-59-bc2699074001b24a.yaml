interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>I signed up with a work address that no longer exists.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"account\",\"content\":\"I
        signed up with a work address that no longer exists.\"}"}}],"created":1798578941,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":127,"total_tokens":151,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-qfzHs5N2l2CIzchOk2csK6Gmoxdeg4WM","timings":{"cache_n":105,"prompt_n":22,"prompt_ms":4439.15,"prompt_per_token_ms":201.77954545454543,"prompt_per_second":4.955903720306816,"predicted_n":24,"predicted_ms":7588.981,"predicted_per_token_ms":316.20754166666666,"predicted_per_second":3.1624799166054047}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bc2699074001b24aa3733d1545650b29f243668a0dec6a8abebd5869ed500670
  prompt_set: without-examples
  repeat: 0
version: 1
