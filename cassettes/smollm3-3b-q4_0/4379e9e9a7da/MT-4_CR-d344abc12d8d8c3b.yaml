interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      weekday for twenty years, half the city has listened to Maud over breakfast.
      She wears no disguise and has not changed her looks, but none of those people
      knows her by sight. Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        Maud is a radio announcer, and the city listens to her every weekday over
        breakfast, so no one sees her face."}}],"created":1798612696,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":29,"prompt_tokens":125,"total_tokens":154,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-a4wMYLxPqoj2G8LrNPjeHgoypVtqu01m","timings":{"cache_n":74,"prompt_n":51,"prompt_ms":3840.668,"prompt_per_token_ms":75.30721568627452,"prompt_per_second":13.278940017726082,"predicted_n":29,"predicted_ms":4614.488,"predicted_per_token_ms":164.80314285714286,"predicted_per_second":6.0678454467754595}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d344abc12d8d8c3bede2d58c3f13a97642334189cfaeadec30dd6c573313bae8
  latency: 8.47
  list_price: null
  repeat: 0
version: 1
