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
        are not chickens. The question states that the farmer left one hen on her
        nest. Chickens lay eggs, and after three weeks, the eggs would hatch. Choice
        1 fits, which rules out choice 3. The answer is 1"}}],"created":1798274443,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":71,"prompt_tokens":1384,"total_tokens":1455,"prompt_tokens_details":{"cached_tokens":1288}},"id":"chatcmpl-TITPVyOeiatG29XtgS4e10Vy0E2JTDwT","timings":{"cache_n":1288,"prompt_n":96,"prompt_ms":4983.854,"prompt_per_token_ms":51.915145833333334,"prompt_per_second":19.26220150108731,"predicted_n":71,"predicted_ms":31774.604,"predicted_per_token_ms":453.9229142857143,"predicted_per_second":2.2030172272170567}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 733616b9a3ba52db66579c095032c368169c24df405d38ef4454450deb473608
  repeat: 0
version: 1
