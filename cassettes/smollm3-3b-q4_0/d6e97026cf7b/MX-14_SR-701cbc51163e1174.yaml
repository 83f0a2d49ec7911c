interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Celia''s
      working week has her death on Monday, her wedding on Wednesday and her last
      day of school on Friday, and she is awake for all three. She then spends a restful
      Saturday at home. What is going on?\nChoices: 0 = She dreams it all while she
      is asleep at her desk.; 1 = She acts in a film that is shot out of order.; 2
      = Doctors revived her just in time for the wedding.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. She acts in a film that is shot out of order."}}],"created":1798275704,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":194,"total_tokens":213,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-kTBdGuloaKSBVCZxgeEDwVK3CXrpAmck","timings":{"cache_n":84,"prompt_n":110,"prompt_ms":8342.073,"prompt_per_token_ms":75.83702727272727,"prompt_per_second":13.186170871436872,"predicted_n":19,"predicted_ms":7069.74,"predicted_per_token_ms":392.7633333333333,"predicted_per_second":2.5460625143216014}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 701cbc51163e11741afff0fcbdd7e686743a739c8f3f795774632d83a2ea6f89
  repeat: 0
version: 1
