interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>cant log in, says my account is locked</ticket>"}], "temperature":
      0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"account\"}"}}],"created":1798578390,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":125,"total_tokens":132,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-bUtePszCmdWtHjdvKlE5VEggpD400fPt","timings":{"cache_n":105,"prompt_n":20,"prompt_ms":7232.594,"prompt_per_token_ms":361.6297,"prompt_per_second":2.76525960118873,"predicted_n":7,"predicted_ms":2503.403,"predicted_per_token_ms":357.62899999999996,"predicted_per_second":2.7961938209708945}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: eccb72fd4f2a287d00ad897f2d7f8d2ca15443f8ec72cd61d4f9e6abc358ae16
  prompt_set: without-examples
  repeat: 0
version: 1
