interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ravi
      leaves his desk, climbs three full flights of stairs without going down a single
      step, and walks straight out onto the pavement. The building stands on flat
      ground. How?\nChoices: 0 = His office is three floors underground.; 1 = The
      building is set into the side of a steep hill.; 2 = He comes back down by the
      fire escape.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the building is on flat ground. Choice 1 fails, because the
        building is not set into a hill. Choice 2 fails, because the problem states
        he climbs three full flights of stairs without going down a single step. The
        only way to explain this is if the building is three floors underground. The
        answer is 0"}}],"created":1798241538,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":72,"prompt_tokens":1380,"total_tokens":1452,"prompt_tokens_details":{"cached_tokens":605}},"id":"chatcmpl-Lb4dBmlfdyXK96QFjLPHQHMf9TCjsLUN","timings":{"cache_n":605,"prompt_n":775,"prompt_ms":105950.929,"prompt_per_token_ms":136.71087612903227,"prompt_per_second":7.314706981002498,"predicted_n":72,"predicted_ms":108466.628,"predicted_per_token_ms":1527.6989859154928,"predicted_per_second":0.6545792130645013}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f25d72634d3db7da0330bc3027184ba2935b0d0cca0c16d222289bebe363fd14
  repeat: 0
version: 1
