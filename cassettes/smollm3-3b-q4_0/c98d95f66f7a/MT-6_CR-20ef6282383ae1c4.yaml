interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Yusuf
      kept his back to the finish from the first second of the race to the last, and
      so did everyone that he beat. None of them found this odd. Why?\nChoices: 0
      = Yusuf looked over his shoulder because he was being chased.; 1 = They had
      all set off in the wrong direction by mistake.; 2 = It was a race between rowing
      boats.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. They had all set off in the wrong direction by mistake."}}],"created":1798217100,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":1062,"total_tokens":1081,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-sHzim5nCbuDLAjm62U41c68hxbKhBRl4","timings":{"cache_n":964,"prompt_n":98,"prompt_ms":6042.413,"prompt_per_token_ms":61.65727551020408,"prompt_per_second":16.21868614409508,"predicted_n":19,"predicted_ms":3096.036,"predicted_per_token_ms":172.002,"predicted_per_second":5.813885885047848}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 20ef6282383ae1c404efd3904f8d2c0c33015df6607f44dd71a62988bf093ff4
  repeat: 0
version: 1
