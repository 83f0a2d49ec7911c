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
        0 fails, because paramedics do not ride in ambulances. Choice 1 fails, because
        a heart condition would cause complaints. Choice 2 fails, because no accidents
        have occurred. The ambulance has been called to the hospital three hundred
        times, but Renske has not been taken there. She must be the one driving the
        ambulance, and she has not had any accidents. Choice 3 fits, which rules out
        choice 0. The answer is 3"}}],"created":1798210552,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":97,"prompt_tokens":1362,"total_tokens":1459,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-Z4tkuVlPjg9MzkbQTvevNk9TIbGtG3xn","timings":{"cache_n":1267,"prompt_n":95,"prompt_ms":5666.628,"prompt_per_token_ms":59.648715789473684,"prompt_per_second":16.764820277597188,"predicted_n":97,"predicted_ms":16347.621,"predicted_per_token_ms":170.28771874999998,"predicted_per_second":5.872414096216202}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e66d376a85fbb11ff5446215f9490e230164bedb1e38bdf41cdd954f33970dea
  repeat: 0
version: 1
