interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Kasper
      rides his unicycle to work every day, always leaning a little backwards. Which
      of its tyres will wear out before the other?\nChoices: 0 = The back one, because
      it carries more weight.; 1 = The front one, because it does the steering.; 2
      = The two will wear out together.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nThe back tyre will wear out before the front one because it
        carries more weight."}}],"created":1798216629,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":872,"total_tokens":895,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-S8AWYL3CoxWFw4cM1GvFKDOwFCVA3E6Z","timings":{"cache_n":788,"prompt_n":84,"prompt_ms":5439.259,"prompt_per_token_ms":64.75308333333334,"prompt_per_second":15.44328004972736,"predicted_n":23,"predicted_ms":3690.66,"predicted_per_token_ms":167.75727272727272,"predicted_per_second":5.960993426649976}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 48dc853249f8cb453403bca6beedc2d6656727c8d907c664b58df64e18c53ffe
  repeat: 0
version: 1
