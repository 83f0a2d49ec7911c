interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: For
      three decades Ansel has not spent one night outside his own bedroom, and it
      has always been the same room. Still, eleven towns, some very far from each
      other, have been his home. How come?\nChoices: 0 = His town has changed its
      name ten times.; 1 = His home is a canal boat.; 2 = He furnishes each new bedroom
      exactly like the last.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. His home is a canal boat."}}],"created":1798209102,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":184,"total_tokens":198,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-XajeOWbWJM9Y4A8mhQ53wpf2l4VRmDbG","timings":{"cache_n":84,"prompt_n":100,"prompt_ms":5301.624,"prompt_per_token_ms":53.016239999999996,"prompt_per_second":18.862144882398297,"predicted_n":14,"predicted_ms":1652.27,"predicted_per_token_ms":127.09769230769231,"predicted_per_second":7.867963468440388}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 06d1a8df39be1b91526668174f1b7f20c20407ae4aff8470770fcd046fe744c5
  repeat: 0
version: 1
