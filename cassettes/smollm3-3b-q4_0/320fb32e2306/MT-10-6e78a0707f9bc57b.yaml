interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ansel
      has slept in the same bedroom every night for thirty years. In that time he
      has lived in eleven towns, some of them hundreds of miles apart. How?\nChoices:
      0 = His home is a canal boat.; 1 = His town has changed its name ten times.;
      2 = He furnishes each new bedroom exactly like the last.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because a canal boat does not have a bedroom. Choice 1 fails, because
        the town changing its name ten times does not explain the bedroom staying
        the same. Choice 2 fails, because the bedroom furniture would change with
        each new town. The only way Ansel could have slept in the same bedroom for
        thirty years while living in eleven towns is if the bedroom was part of a
        mobile home or a trailer that moved with him. Choice 3 fits, which rules out
        choice 0. The answer is 3"}}],"created":1798274245,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":109,"prompt_tokens":1377,"total_tokens":1486,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-pvMGModn1NEtZJP97rGvWrSd0V8Qzije","timings":{"cache_n":1287,"prompt_n":90,"prompt_ms":4336.906,"prompt_per_token_ms":48.187844444444444,"prompt_per_second":20.75212144325932,"predicted_n":109,"predicted_ms":51470.804,"predicted_per_token_ms":476.58151851851846,"predicted_per_second":2.0982769183088728}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6e78a0707f9bc57ba78c8354efc9887a923c4e9b8df620aad9e81c6b386969e5
  repeat: 0
version: 1
