interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Do I need the original box to send the blender back?</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"returns\",\"content\":\"Do
        I need the original box to send the blender back?\"}"}}],"created":1798578809,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":127,"total_tokens":151,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-NkWxB21m7ZlCDMrn77RPNZUwAfv23D3V","timings":{"cache_n":105,"prompt_n":22,"prompt_ms":4109.828,"prompt_per_token_ms":186.81036363636366,"prompt_per_second":5.353022072943198,"predicted_n":24,"predicted_ms":7628.168,"predicted_per_token_ms":317.8403333333333,"predicted_per_second":3.1462338008287176}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 70e61da72b12d0f859b684a13f97566cdae80d356d78a01d816be5c566fd72ee
  prompt_set: without-examples
  repeat: 0
version: 1
