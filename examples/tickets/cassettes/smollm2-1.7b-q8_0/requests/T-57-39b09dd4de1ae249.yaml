interactions:
- request:
    body: '{"model": "smollm2-1.7b-q8_0", "messages": [{"role": "system", "content":
      "You route the support tickets of an online shop to one of five teams.\n\nbilling:
      charges, invoices, cards and prices\nshipping: parcels that are late, lost or
      on their way\nreturns: sending an item back, exchanges and damaged goods\naccount:
      signing in, passwords and personal data\ntechnical: the website or the app does
      not work\n\nReply with JSON, as in {\"team\": \"billing\"}.\n"}, {"role": "user",
      "content": "<ticket>The van came while I was out and left no card.</ticket>"}],
      "temperature": 0, "max_tokens": 24}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"<ticket>{\"team\":\"shipping\",\"content\":\"The
        van came while I was out and left no card.\""}}],"created":1798578913,"model":"smollm2-1.7b-q8_0","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":127,"total_tokens":151,"prompt_tokens_details":{"cached_tokens":106}},"id":"chatcmpl-dOG9kRK75nL94J6Km9zUnwXMbYsug75o","timings":{"cache_n":106,"prompt_n":21,"prompt_ms":3885.613,"prompt_per_token_ms":185.02919047619048,"prompt_per_second":5.404552640728761,"predicted_n":24,"predicted_ms":7170.093,"predicted_per_token_ms":298.753875,"predicted_per_second":3.3472369186843185}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 39b09dd4de1ae2490d973a1101195ace92d8bc88b0c4d7e549b37095210b8c57
  prompt_set: without-examples
  repeat: 0
version: 1
