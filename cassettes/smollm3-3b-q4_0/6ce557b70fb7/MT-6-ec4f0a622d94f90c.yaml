interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      the final, eight athletes from Brill did nothing but move backwards, while their
      opponents moved forwards the whole time. Brill won fairly. How?\nChoices: 0
      = The contest was a tug of war.; 1 = They turned round and sprinted forwards
      at the very end.; 2 = Their opponents were disqualified for cheating.; 3 = None
      of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the contest is not a tug of war. Choice 1 fails, because
        the athletes did not sprint forwards. Choice 2 fails, because there is no
        mention of disqualification. The athletes moved backwards, but their opponents
        moved forwards. If the contest was a race, the athletes who moved backwards
        would have lost. However, the problem states that Brill won fairly. The only
        way this makes sense is if the contest was a race where the athletes who moved
        backwards were actually the ones who finished first. The answer is 0"}}],"created":1798219412,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":112,"prompt_tokens":1379,"total_tokens":1491,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-CkWG1LF668cTIH2BKcy69SAcNA0UO93p","timings":{"cache_n":1294,"prompt_n":85,"prompt_ms":5961.654,"prompt_per_token_ms":70.13710588235294,"prompt_per_second":14.257788190995317,"predicted_n":112,"predicted_ms":20642.844,"predicted_per_token_ms":185.97156756756758,"predicted_per_second":5.377166053282193}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ec4f0a622d94f90c1041e0282064b484a5b0ef8b33202eb904ce1ce2116627c6
  repeat: 0
version: 1
