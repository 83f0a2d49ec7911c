interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ten
      metres under the sea, with her mouth full of breathing gear and no radio or
      slate, Noor tells her partner that she is cold and wants to go up. He understands
      at once. How?\nChoices: 0 = She waits until they are both back on the boat.;
      1 = She makes the hand signals that divers learn.; 2 = She speaks slowly into
      the microphone in her helmet.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she wants to go up immediately. Choice 1 fails, because she
        is not communicating with other divers. Choice 2 fails, because she cannot
        speak into the microphone if she is holding it in her mouth. The correct method
        is to use hand signals, which are universally understood by all divers. The
        answer is 1"}}],"created":1798274386,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":71,"prompt_tokens":1387,"total_tokens":1458,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-va0avtbHq653Yw2u5KCa4RteujjDr5mb","timings":{"cache_n":1287,"prompt_n":100,"prompt_ms":6096.776,"prompt_per_token_ms":60.96776,"prompt_per_second":16.402111542231502,"predicted_n":71,"predicted_ms":44373.164,"predicted_per_token_ms":633.9023428571428,"predicted_per_second":1.5775300584830958}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 580b1fcb6a90e10de9d95408248bcc388e475658e159ac1e6a441102ad951d6d
  repeat: 0
version: 1
