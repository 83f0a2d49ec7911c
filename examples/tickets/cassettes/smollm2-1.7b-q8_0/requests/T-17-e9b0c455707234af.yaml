interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The courier left my parcel with a neighbour and I don''t
      know which one.</ticket>"}], "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"shipping\",\"description\":\"Parcel
        delivery issue. Courier left item with neighbour"}}],"created":1798578428,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":132,"total_tokens":156,"prompt_tokens_details":{"cached_tokens":106}},"id":"chatcmpl-SPve1crP3UB53CPqExPvskPyxyuwzXPS","timings":{"cache_n":106,"prompt_n":26,"prompt_ms":6237.473,"prompt_per_token_ms":239.9028076923077,"prompt_per_second":4.168354716725828,"predicted_n":24,"predicted_ms":9358.228,"predicted_per_token_ms":389.92616666666663,"predicted_per_second":2.5645880822736955}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e9b0c455707234af9f6f6afef0e6064e8f83730493ef728ed589f91f63589c91
  prompt_set: without-examples
  repeat: 0
version: 1
