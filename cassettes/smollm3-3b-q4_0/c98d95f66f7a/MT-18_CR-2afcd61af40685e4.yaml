interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Before
      each concert, Amara tunes her trumpet with great care. Which of its strings
      should she tighten first?\nChoices: 0 = The thickest one, because it sets the
      pitch.; 1 = The middle one, to keep the tension even.; 2 = The thinnest one,
      because it slips the most.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. Amara should tighten the middle string first because it is the
        most critical in maintaining even tension across all strings."}}],"created":1798218651,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":29,"prompt_tokens":1048,"total_tokens":1077,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-slV2604kY305FTHLOarfvSGvg1QWqtnR","timings":{"cache_n":964,"prompt_n":84,"prompt_ms":6234.431,"prompt_per_token_ms":74.21941666666666,"prompt_per_second":13.473563184835955,"predicted_n":29,"predicted_ms":5183.475,"predicted_per_token_ms":185.12410714285716,"predicted_per_second":5.401781623331838}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2afcd61af40685e41db8b75da412d9ef0cfd4cc55ddba0dcc757b87023cf3d57
  repeat: 0
version: 1
