interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A painter
      makes a lifelike portrait of a girl of eight. It hangs untouched for thirty
      years. How old does the girl in the portrait look now?\nChoices: 0 = Thirty-eight.;
      1 = Thirty.; 2 = Twenty-two.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The portrait was made when the girl was eight
        years old. Thirty years have passed, so the girl in the portrait would now
        be 38 years old. However, the choices provided do not include 38, so the correct
        answer is \"None of above.\""}}],"created":1798276069,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":61,"prompt_tokens":502,"total_tokens":563,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-tZeayxie7Q83PyGXxVKGplG5gv6C3cMS","timings":{"cache_n":433,"prompt_n":69,"prompt_ms":2981.727,"prompt_per_token_ms":43.213434782608694,"prompt_per_second":23.140951535804586,"predicted_n":61,"predicted_ms":19490.613,"predicted_per_token_ms":324.84355,"predicted_per_second":3.0784049737173476}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7825d64b6dedcc06d60c454ec9f7d39959a6ab9b63bc027afb03dcdf526c9820
  repeat: 0
version: 1
