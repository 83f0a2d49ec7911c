interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>how do i send this back</ticket>"}], "temperature": 0, "max_tokens":
      24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"returns\"}</ticket>"}}],"created":1798578380,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":121,"total_tokens":135,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-S8mDXF21YIJ6IibFKnP9b3qN089bXEoC","timings":{"cache_n":105,"prompt_n":16,"prompt_ms":4718.468,"prompt_per_token_ms":294.90425,"prompt_per_second":3.390931124254737,"predicted_n":14,"predicted_ms":11488.657,"predicted_per_token_ms":820.6183571428571,"predicted_per_second":1.2185932611618573}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 721edd4cd00829b29651808223abd805d86d446b99215cf345025cc6efd9e60f
  prompt_set: without-examples
  repeat: 0
version: 1
