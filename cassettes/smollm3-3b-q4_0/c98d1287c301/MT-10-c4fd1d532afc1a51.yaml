interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ansel
      has slept in the same bedroom every night for thirty years. In that time he
      has lived in eleven towns, some of them hundreds of miles apart. How?\nChoices:
      0 = His home is a canal boat.; 1 = His town has changed its name ten times.;
      2 = He furnishes each new bedroom exactly like the last.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nAnsel
        has slept in the same bedroom every night for thirty years, but he has lived
        in eleven towns. This means that he has moved his bedroom from one town to
        another. The answer is 0."}}],"created":1798211592,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":43,"prompt_tokens":1036,"total_tokens":1079,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-PpF4NI3LMuXaIV24q2Mmufvqxf3lRd6N","timings":{"cache_n":946,"prompt_n":90,"prompt_ms":5911.558,"prompt_per_token_ms":65.68397777777778,"prompt_per_second":15.224412921263735,"predicted_n":43,"predicted_ms":7023.53,"predicted_per_token_ms":167.22690476190476,"predicted_per_second":5.979898996658376}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c4fd1d532afc1a514a944b1fb40380546cff3ba612729bd575f2939a86a52f69
  repeat: 0
version: 1
