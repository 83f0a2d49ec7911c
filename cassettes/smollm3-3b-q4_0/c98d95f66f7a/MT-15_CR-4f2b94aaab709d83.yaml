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
        answer is 1. The farmer left the hen on her nest, and the eggs she was sitting
        on hatched three weeks later, resulting in seven birds inside the coop."}}],"created":1798218521,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":37,"prompt_tokens":1061,"total_tokens":1098,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-dG9IkeaWbM3zXo8DwOvQG0w7FUIbGSfo","timings":{"cache_n":964,"prompt_n":97,"prompt_ms":5644.081,"prompt_per_token_ms":58.186402061855674,"prompt_per_second":17.1861459819588,"predicted_n":37,"predicted_ms":5502.59,"predicted_per_token_ms":152.84972222222223,"predicted_per_second":6.542373682211467}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4f2b94aaab709d83ded9cf1031ba41b249d71ad5d919715f7f17361f275aa9bd
  repeat: 0
version: 1
