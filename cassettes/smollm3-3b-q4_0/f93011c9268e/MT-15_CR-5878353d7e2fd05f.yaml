interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A farmer
      locks one hen in a coop with no other bird, and leaves her on her nest. No animal
      gets in, but three weeks later there are seven birds inside. How?\nChoices:
      0 = The farmer put in six more hens for company.; 1 = The eggs that she was
      sitting on have hatched.; 2 = Six sparrows squeezed in under the roof.; 3 =
      None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1"}}],"created":1798216403,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":885,"total_tokens":891,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-nVN3fy1e53YeTjgAFFLGhuxtWRI2WiEJ","timings":{"cache_n":788,"prompt_n":97,"prompt_ms":5714.42,"prompt_per_token_ms":58.91154639175258,"prompt_per_second":16.974601096874224,"predicted_n":6,"predicted_ms":895.615,"predicted_per_token_ms":179.123,"predicted_per_second":5.582755983318725}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5878353d7e2fd05f195d2416560849116b95a76db4b7455420a8afc254d1bda6
  repeat: 0
version: 1
