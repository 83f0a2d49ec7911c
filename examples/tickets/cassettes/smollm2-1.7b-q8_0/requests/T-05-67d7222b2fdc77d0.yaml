interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The app crashes as soon as I open the basket.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"technical\"}</ticket>"}}],"created":1798578206,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":126,"total_tokens":140,"prompt_tokens_details":{"cached_tokens":106}},"id":"chatcmpl-z3SVhOAortF9Is8SdVb0V1b2X5917zkb","timings":{"cache_n":106,"prompt_n":20,"prompt_ms":9528.194,"prompt_per_token_ms":476.4097,"prompt_per_second":2.0990336678703225,"predicted_n":14,"predicted_ms":14042.091,"predicted_per_token_ms":1003.0065000000001,"predicted_per_second":0.9970025119478287}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 67d7222b2fdc77d0bc2b4b034ca95bab7ccb3c957b75733a318e862f8cbc4daf
  prompt_set: without-examples
  repeat: 0
version: 1
