interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Oona
      runs ten kilometres every morning with her eyes on the same poster the whole
      way. She never turns a corner, and she finishes exactly where she began. How?\nChoices:
      0 = She runs five kilometres out and five kilometres back.; 1 = She runs laps
      of the block where the poster hangs.; 2 = She runs on a treadmill.; 3 = None
      of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she runs ten kilometres, not five. Choice 1 fails, because
        she never turns a corner, so she cannot run laps. Choice 2 fits, because a
        treadmill allows her to run in a straight line without turning any corners.
        The answer is 2"}}],"created":1798220477,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":59,"prompt_tokens":1384,"total_tokens":1443,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-SX6oFdRjqLCVrAnnCr6OOUqFL5MSVO14","timings":{"cache_n":1294,"prompt_n":90,"prompt_ms":8672.528,"prompt_per_token_ms":96.36142222222223,"prompt_per_second":10.377596935979913,"predicted_n":59,"predicted_ms":15256.639,"predicted_per_token_ms":263.0455,"predicted_per_second":3.8016236734709397}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 63938f0a8d773d4f645862740f0b7d486dc5bea4903ef0a31399fb5f7a3ed685
  repeat: 0
version: 1
