interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>It has been 35 days. Is it too late to return a jacket I
      never wore?</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"returns\"}</ticket>"}}],"created":1798578522,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":135,"total_tokens":149,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-RZtJo9tszUocxpvlJtNRUPJVOq9snbxY","timings":{"cache_n":105,"prompt_n":30,"prompt_ms":8059.54,"prompt_per_token_ms":268.65133333333335,"prompt_per_second":3.722296806021187,"predicted_n":14,"predicted_ms":5190.749,"predicted_per_token_ms":370.7677857142857,"predicted_per_second":2.6971059475231804}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e7a02cc3c3d458fc4e9bb9c10a0b4ac97e8b68c28518269e849a3204ec70853b
  prompt_set: without-examples
  repeat: 0
version: 1
