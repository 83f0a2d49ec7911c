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
        a heart condition would cause complaints. Choice 2 fails, because she has
        not had any accidents. The only remaining choice is 3, which fits, as none
        of the above choices are correct. The answer is 3"}}],"created":1798219818,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":1389,"total_tokens":1457,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-6E4GRoEuTRZWEYyNGPTZhJCxMJTcscB5","timings":{"cache_n":1294,"prompt_n":95,"prompt_ms":10582.122,"prompt_per_token_ms":111.39075789473684,"prompt_per_second":8.977405476897735,"predicted_n":68,"predicted_ms":23757.969,"predicted_per_token_ms":354.596552238806,"predicted_per_second":2.8201063819891337}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3975ea364504c80c0fef541e6e8e20bbbdfb8d7da1d1e293c5e956cadbd57884
  repeat: 0
version: 1
