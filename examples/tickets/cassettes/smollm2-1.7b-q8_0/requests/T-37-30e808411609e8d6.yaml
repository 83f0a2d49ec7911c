interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>tracking number doesnt show anything yet</ticket>"}], "temperature":
      0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"team\":
        \"shipping\"}"}}],"created":1798578697,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":122,"total_tokens":130,"prompt_tokens_details":{"cached_tokens":105}},"id":"chatcmpl-sMxmdLhvTmHb6LFIahuHy2vocuhwkdyb","timings":{"cache_n":105,"prompt_n":17,"prompt_ms":3411.056,"prompt_per_token_ms":200.65035294117646,"prompt_per_second":4.9837938749759605,"predicted_n":8,"predicted_ms":2324.602,"predicted_per_token_ms":290.57525,"predicted_per_second":3.4414493319716666}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 30e808411609e8d6e31e1e3c901b101502bf6ed0db60c7382ddbc05168072708
  prompt_set: without-examples
  repeat: 0
version: 1
