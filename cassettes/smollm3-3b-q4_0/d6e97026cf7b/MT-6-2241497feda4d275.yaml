interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      the final, eight athletes from Brill did nothing but move backwards, while their
      opponents moved forwards the whole time. Brill won fairly. How?\nChoices: 0
      = The contest was a tug of war.; 1 = They turned round and sprinted forwards
      at the very end.; 2 = Their opponents were disqualified for cheating.; 3 = None
      of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. They turned round and sprinted forwards at the very end."}}],"created":1798208902,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":169,"total_tokens":188,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-BhNJXsFAymlJDUdUXHNRl6KMFrvUsSfd","timings":{"cache_n":84,"prompt_n":85,"prompt_ms":4050.423,"prompt_per_token_ms":47.652035294117645,"prompt_per_second":20.985462506014805,"predicted_n":19,"predicted_ms":2446.395,"predicted_per_token_ms":135.91083333333333,"predicted_per_second":7.35776520144948}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2241497feda4d275661d6d8b3e32feede85962593c984741c5258e6e167d0e37
  repeat: 0
version: 1
