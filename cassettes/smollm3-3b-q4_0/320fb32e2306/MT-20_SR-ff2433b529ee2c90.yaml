interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      morning Oona covers ten kilometres at a run. One poster stays in front of her
      throughout, she makes no turns, and her finish is also her start. How can that
      be?\nChoices: 0 = She runs on a treadmill.; 1 = She runs five kilometres out
      and five kilometres back.; 2 = She runs laps of the block where the poster hangs.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, because a treadmill allows Oona to run a fixed distance without moving
        her start or finish. The poster stays in the same place, and she does not
        turn around. Choice 1 fails, because the distance covered is ten kilometres,
        not five. Choice 2 fails, because the block is too small to accommodate ten
        kilometres. The answer is 0"}}],"created":1798274653,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":76,"prompt_tokens":1381,"total_tokens":1457,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-hZ24LbiEXL0FpR8Afbenqoie0Ch6mvzj","timings":{"cache_n":1287,"prompt_n":94,"prompt_ms":4519.24,"prompt_per_token_ms":48.077021276595744,"prompt_per_second":20.799957514980395,"predicted_n":76,"predicted_ms":41708.98,"predicted_per_token_ms":556.1197333333333,"predicted_per_second":1.7981739184223637}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ff2433b529ee2c9085fcc5819d5e0549eab22b74b9a076eb7bfce05b7b034b81
  repeat: 0
version: 1
