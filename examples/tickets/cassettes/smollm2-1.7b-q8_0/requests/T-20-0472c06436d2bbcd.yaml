interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>I get error 502 on every page since this morning.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"technical\"}</ticket>"}}],"created":1798578472,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":129,"total_tokens":143,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-9QCLuKZupK4ExVW9ppHBgXEvRUSoWf3C","timings":{"cache_n":105,"prompt_n":24,"prompt_ms":5530.399,"prompt_per_token_ms":230.4332916666667,"prompt_per_second":4.339650719595458,"predicted_n":14,"predicted_ms":5412.822,"predicted_per_token_ms":386.63014285714286,"predicted_per_second":2.586451207891189}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0472c06436d2bbcda216af58e113e0511b580daddaf398191891f6f25ae92c5f
  prompt_set: without-examples
  repeat: 0
version: 1
