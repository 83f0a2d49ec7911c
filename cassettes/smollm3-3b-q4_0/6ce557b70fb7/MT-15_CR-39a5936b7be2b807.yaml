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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        1 fits, because the eggs that she was sitting on have hatched. The answer
        is 1"}}],"created":1798220179,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":1391,"total_tokens":1414,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-k45RFVU8ZQOelwJTX1YvPUvptlCqUvUY","timings":{"cache_n":1294,"prompt_n":97,"prompt_ms":6347.191,"prompt_per_token_ms":65.4349587628866,"prompt_per_second":15.282350885612235,"predicted_n":23,"predicted_ms":3375.379,"predicted_per_token_ms":153.42631818181817,"predicted_per_second":6.517786595223825}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 39a5936b7be2b807137f4d4853e91f8d33239b0aa15f8eefb786b4e122d8e8e8
  repeat: 0
version: 1
