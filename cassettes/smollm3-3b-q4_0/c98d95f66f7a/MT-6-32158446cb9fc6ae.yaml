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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        contest was a tug of war. The athletes from Brill moved backwards, but since
        they were pulling on the rope, their opponents were effectively moving backwards
        as well. The key is that the direction of movement was opposite, but the force
        applied was the same, leading to a win for Brill. The answer is 0"}}],"created":1798217074,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":65,"prompt_tokens":1049,"total_tokens":1114,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-jj4XWqGLeLGm3vdc6iKSDxeESxAboRy5","timings":{"cache_n":964,"prompt_n":85,"prompt_ms":5116.822,"prompt_per_token_ms":60.19790588235294,"prompt_per_second":16.611873541819513,"predicted_n":65,"predicted_ms":10011.068,"predicted_per_token_ms":156.4229375,"predicted_per_second":6.392924311372174}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 32158446cb9fc6ae2efd2384e208703e13aca3a9be495befb1c2543276fb3703
  repeat: 0
version: 1
