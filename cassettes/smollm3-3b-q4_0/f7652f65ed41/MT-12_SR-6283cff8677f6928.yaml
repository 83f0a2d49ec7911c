interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: This
      year an ambulance has sped to the hospital with Renske on board over three hundred
      times. She was in perfect health on every trip, and no one has complained. How
      come?\nChoices: 0 = She is a paramedic who looks after the patients.; 1 = She
      has a heart condition that keeps coming back.; 2 = She is unusually prone to
      accidents.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she was in perfect health on every trip. Choice 1 fails,
        because a heart condition would cause problems. Choice 2 fails, because she
        has not had any accidents. At the same time, she has been taken to the hospital
        three hundred times, so she must be going somewhere. The only way this makes
        sense is if she is a paramedic who looks after the patients, taking them to
        the hospital for treatment. The answer is 0"}}],"created":1798275317,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":97,"prompt_tokens":1338,"total_tokens":1435,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-M4gg3kH9Xzam8TP8wJYgnRDOihviz5Ty","timings":{"cache_n":1243,"prompt_n":95,"prompt_ms":4847.237,"prompt_per_token_ms":51.023547368421056,"prompt_per_second":19.598794117143434,"predicted_n":97,"predicted_ms":53063.108,"predicted_per_token_ms":552.7407083333334,"predicted_per_second":1.8091665493849325}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6283cff8677f69282ff3c7d06fb4e65462d13a089501f2fd6410c809bf987b07
  repeat: 0
version: 1
