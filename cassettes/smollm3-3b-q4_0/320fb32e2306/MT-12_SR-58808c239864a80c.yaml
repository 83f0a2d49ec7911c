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
        a heart condition would cause symptoms, which have not been reported. Choice
        2 fails, because there is no indication of accidents. The ambulance has been
        called to the hospital three hundred times, but Renske has not been transported.
        She must be the one making the calls. Choice 3 fits, which rules out choice
        0. The answer is 3"}}],"created":1798274352,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":96,"prompt_tokens":1382,"total_tokens":1478,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-O5rDTTSfUqRmbw1HVuha4zRwAVYrajpi","timings":{"cache_n":1287,"prompt_n":95,"prompt_ms":5469.289,"prompt_per_token_ms":57.57146315789473,"prompt_per_second":17.369716612159277,"predicted_n":96,"predicted_ms":61316.127,"predicted_per_token_ms":645.4329157894737,"predicted_per_second":1.5493476944491291}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 58808c239864a80c138df8efcd71f657bb9f7583013eb6c87ad43fe9318a70eb
  repeat: 0
version: 1
