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
        is 1"}}],"created":1798275419,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":1340,"total_tokens":1363,"prompt_tokens_details":{"cached_tokens":1244}},"id":"chatcmpl-5z0IUg5XlZUl1aMIqGLItUzEnx0hosAb","timings":{"cache_n":1244,"prompt_n":96,"prompt_ms":4820.782,"prompt_per_token_ms":50.216479166666666,"prompt_per_second":19.9137816229815,"predicted_n":23,"predicted_ms":13713.043,"predicted_per_token_ms":623.3201363636364,"predicted_per_second":1.6043120407337743}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: adf2df1dce516493bc57f3b3f3fc8cf5ac1254dc65567d543eeb5c71c7be320e
  repeat: 0
version: 1
