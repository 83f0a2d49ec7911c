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
        answer is 1\n\nExplanation: The farmer left one hen on her nest. After three
        weeks, the eggs she was sitting on would have hatched, resulting in seven
        birds inside the coop."}}],"created":1798214550,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":41,"prompt_tokens":902,"total_tokens":943,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-TgTNwgleqZkXl0LWN9ucgkBbaik0gaOe","timings":{"cache_n":805,"prompt_n":97,"prompt_ms":7716.734,"prompt_per_token_ms":79.55395876288661,"prompt_per_second":12.570084701636729,"predicted_n":41,"predicted_ms":9534.275,"predicted_per_token_ms":238.356875,"predicted_per_second":4.195389791043367}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c188ee4ad32b55980efe0cebf1c7c8cb98158184f8de5cf633870e07050e898c
  repeat: 0
version: 1
