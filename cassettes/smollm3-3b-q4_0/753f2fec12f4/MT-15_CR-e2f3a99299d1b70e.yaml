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
        0 fails, because the farmer only left one hen. Choice 2 fails, because sparrows
        are not mentioned. The only way to get seven birds from one is if the eggs
        hatched. The answer is 1"}}],"created":1798210774,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":47,"prompt_tokens":1364,"total_tokens":1411,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-toSQPz5oTfwbNkojvL7w3ZM8wCRXIZqe","timings":{"cache_n":1267,"prompt_n":97,"prompt_ms":7726.777,"prompt_per_token_ms":79.65749484536083,"prompt_per_second":12.553746536233671,"predicted_n":47,"predicted_ms":11079.955,"predicted_per_token_ms":240.86858695652174,"predicted_per_second":4.15164141009598}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e2f3a99299d1b70e03cd18ff248fb2cc45aad52f3026e9749f7028f38ad0bab1
  repeat: 0
version: 1
