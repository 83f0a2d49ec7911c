interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>Somebody signed in as me from another country.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"account\"}</ticket>"}}],"created":1798578598,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":125,"total_tokens":139,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-LxO18g83rJkkVHNO017r7TEPydQyFusb","timings":{"cache_n":105,"prompt_n":20,"prompt_ms":6495.915,"prompt_per_token_ms":324.79575,"prompt_per_second":3.0788580207715155,"predicted_n":14,"predicted_ms":7634.557,"predicted_per_token_ms":545.3255,"predicted_per_second":1.833767172083462}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0b7d2f44bafe61daa35e66545bc909e3cb05900e3f287d71e2f876f0574521b1
  prompt_set: without-examples
  repeat: 0
version: 1
