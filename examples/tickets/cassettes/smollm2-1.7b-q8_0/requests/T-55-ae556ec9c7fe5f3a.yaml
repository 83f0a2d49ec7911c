interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>In dark mode the text is grey on grey and I can''t read
      it.</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"billing\"}"}}],"created":1798578891,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":131,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-vCc9xUV37B5VOwFX3iUJSr6cvZev85gW","timings":{"cache_n":105,"prompt_n":26,"prompt_ms":4678.191,"prompt_per_token_ms":179.93042307692306,"prompt_per_second":5.557703821840536,"predicted_n":8,"predicted_ms":2336.79,"predicted_per_token_ms":292.09875,"predicted_per_second":3.4234997582153297}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ae556ec9c7fe5f3ab94c891c13977bdc301dd8044ee2cda29045708a42413c7f
  prompt_set: without-examples
  repeat: 0
version: 1
