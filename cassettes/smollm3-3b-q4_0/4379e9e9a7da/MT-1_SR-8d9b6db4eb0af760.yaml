interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Four
      of Pim''s teeth have come out since spring, with no decay, fight or accident
      to blame. According to the dentist, nothing could be more normal. How come?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nResponse:
        Pim is a parrot, and parrots naturally lose teeth as they grow older."}}],"created":1798612570,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":121,"total_tokens":142,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-gaNqvah5mFxPPTD88PpiX8359P4df0EJ","timings":{"cache_n":74,"prompt_n":47,"prompt_ms":3828.586,"prompt_per_token_ms":81.45927659574468,"prompt_per_second":12.276072680618904,"predicted_n":21,"predicted_ms":3436.387,"predicted_per_token_ms":171.81935000000001,"predicted_per_second":5.820066249814121}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8d9b6db4eb0af760c2b6fb13237e1fc2ebb7dd800622fe114e0f7885fdd56736
  latency: 7.28
  list_price: null
  repeat: 0
version: 1
