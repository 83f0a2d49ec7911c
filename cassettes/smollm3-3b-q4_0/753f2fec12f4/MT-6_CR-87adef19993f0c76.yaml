interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Yusuf
      kept his back to the finish from the first second of the race to the last, and
      so did everyone that he beat. None of them found this odd. Why?\nChoices: 0
      = Yusuf looked over his shoulder because he was being chased.; 1 = They had
      all set off in the wrong direction by mistake.; 2 = It was a race between rowing
      boats.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because Yusuf did not look over his shoulder. Choice 1 fails, because
        the race was not a mistake. Choice 2 fails, because rowing boats do not race
        in the same way. The finish line is a point, not a direction, so looking over
        one''s shoulder does not make sense. No choice fits, which rules out choice
        3. The answer is 3"}}],"created":1798210152,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":84,"prompt_tokens":1365,"total_tokens":1449,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-4pI93M0HnuqHdKNEOeUoX3tmQ7zSpXic","timings":{"cache_n":1267,"prompt_n":98,"prompt_ms":6254.395,"prompt_per_token_ms":63.82035714285715,"prompt_per_second":15.668981572158458,"predicted_n":84,"predicted_ms":17084.072,"predicted_per_token_ms":205.83219277108435,"predicted_per_second":4.858326516067129}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 87adef19993f0c76a55adb92c0d1dcec6c780773246531ce2016f0d270b65737
  repeat: 0
version: 1
