interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Hugo
      drags a folder of two thousand pages into the bin and empties it. The cleaner
      finds no paper anywhere, and nothing has been carried out, burnt or shredded.
      Why?\nChoices: 0 = He took the rubbish outside himself.; 1 = He fed every page
      through the shredder.; 2 = He deleted the folder on his laptop.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. Hugo deleted the folder on his laptop."}}],"created":1798276682,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":174,"total_tokens":189,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-bmO8rP4jY4lgOmQ34jvqbLyT8vXxAPan","timings":{"cache_n":84,"prompt_n":90,"prompt_ms":10842.758,"prompt_per_token_ms":120.47508888888889,"prompt_per_second":8.300471153188147,"predicted_n":15,"predicted_ms":3023.583,"predicted_per_token_ms":215.9702142857143,"predicted_per_second":4.630268128905342}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 43143e80fa532b04e40f48fd21f315441baa628f8748c99553f1bceb7824709f
  repeat: 0
version: 1
