interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>My screen reader cannot reach the menu on your home page.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"technical\"}</ticket>"}}],"created":1798578675,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":127,"total_tokens":141,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-iT0TtMoIXJDYv86gp73qrD4rKy3cbKfX","timings":{"cache_n":105,"prompt_n":22,"prompt_ms":5427.035,"prompt_per_token_ms":246.6834090909091,"prompt_per_second":4.053778905055892,"predicted_n":14,"predicted_ms":6589.969,"predicted_per_token_ms":470.71207142857145,"predicted_per_second":2.124440949570476}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: dbc2a9edfe2797f892ecc5c47bd5c27b09c62f9011f09add812e0d8064a13615
  prompt_set: without-examples
  repeat: 0
version: 1
