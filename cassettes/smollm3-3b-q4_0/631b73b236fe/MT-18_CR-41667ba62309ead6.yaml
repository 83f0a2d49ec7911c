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
        answer is 2\n\nExplanation: The thinnest string should be tightened first
        because it is more prone to slipping and can affect the overall tuning of
        the trumpet. Tightening the thinnest string first ensures that it is properly
        in tune, which in turn helps maintain even tension throughout the instrument."}}],"created":1798214970,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":62,"prompt_tokens":889,"total_tokens":951,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-ptuC6vQAfcauTAMATziJqbUdqqUjNEJq","timings":{"cache_n":805,"prompt_n":84,"prompt_ms":5091.272,"prompt_per_token_ms":60.61038095238095,"prompt_per_second":16.498823869555583,"predicted_n":62,"predicted_ms":10324.667,"predicted_per_token_ms":169.25683606557376,"predicted_per_second":5.908180864331992}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 41667ba62309ead6e060f07c23bdec720deb09d9657b62dcf62f73aa59424611
  repeat: 0
version: 1
