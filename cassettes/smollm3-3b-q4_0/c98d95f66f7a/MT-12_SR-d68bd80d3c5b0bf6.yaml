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
        ambulance has sped to the hospital with Renske on board over three hundred
        times, and she was in perfect health on every trip. This suggests that Renske
        is not the one being transported, but rather the one doing the transporting.
        The answer is 0."}}],"created":1798217415,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":56,"prompt_tokens":1059,"total_tokens":1115,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-yJOj1qtqRKORMsZwHSZL9wys3v8TTwN5","timings":{"cache_n":964,"prompt_n":95,"prompt_ms":6257.322,"prompt_per_token_ms":65.86654736842105,"prompt_per_second":15.182213732967552,"predicted_n":56,"predicted_ms":13606.682,"predicted_per_token_ms":247.3942181818182,"predicted_per_second":4.042131652668887}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d68bd80d3c5b0bf6617c937560882a578108224e4120c66ba247cefb90027dc4
  repeat: 0
version: 1
