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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The ambulance has sped to the hospital with Renske
        on board over three hundred times, and she was in perfect health on every
        trip. This suggests that Renske is not the patient but the one driving the
        ambulance, perhaps a paramedic or a driver who is not the one being treated.
        The fact that she was in perfect health on every trip implies she is not the
        patient, but rather the one performing the duty of driving the ambulance."}}],"created":1798214355,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":99,"prompt_tokens":900,"total_tokens":999,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-2HP6MtNzVUh1metPKBhoqKSq89uzS1sU","timings":{"cache_n":805,"prompt_n":95,"prompt_ms":5750.43,"prompt_per_token_ms":60.53084210526316,"prompt_per_second":16.52050368407232,"predicted_n":99,"predicted_ms":15329.04,"predicted_per_token_ms":156.41877551020409,"predicted_per_second":6.393094414262079}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5db771e5b870fb6efbf5192e428f7ce9216cbc3e073d95be94ac00fea0d6cf47
  repeat: 0
version: 1
