interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Dario
      has played the lead in nine hit films, and millions of people can quote his
      lines. He has never worn a mask or make-up, yet no audience has ever seen his
      face. Why?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nDario
        has played the lead in nine hit films, and millions of people can quote his
        lines because he is a voice actor, not an actor who appears on screen."}}],"created":1798612668,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":126,"total_tokens":161,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-ot4zHNUqLCKuAG06B1qJRxRuKAC0WzIz","timings":{"cache_n":74,"prompt_n":52,"prompt_ms":4882.109,"prompt_per_token_ms":93.88671153846154,"prompt_per_second":10.651134581386854,"predicted_n":35,"predicted_ms":13023.08,"predicted_per_token_ms":383.0317647058823,"predicted_per_second":2.610749530832952}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 535f5eff989ca4778ab77190312656ddda6c168dd37e9d9854c244cf77733ce4
  latency: 17.909
  list_price: null
  repeat: 0
version: 1
