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
        farmer left one hen on her nest, and three weeks later, the eggs she was sitting
        on hatched. The answer is 1"}}],"created":1798211831,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":29,"prompt_tokens":1043,"total_tokens":1072,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-fxGAZFeDCUzqrwnB1vinSTAvH7L4bVeD","timings":{"cache_n":946,"prompt_n":97,"prompt_ms":5740.456,"prompt_per_token_ms":59.1799587628866,"prompt_per_second":16.897612315119215,"predicted_n":29,"predicted_ms":5552.076,"predicted_per_token_ms":198.28842857142857,"predicted_per_second":5.043158631113839}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: fd97d59513c0a2b0c293cade4bc7e4c4aa0832fe8512f25ba4bdbdd5e1afe9c6
  repeat: 0
version: 1
