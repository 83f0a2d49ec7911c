interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Brill''s
      team of eight went only backwards in the final, and the other side only forwards.
      The title went to Brill, with no rule broken by anybody. How is that so?\nChoices:
      0 = Their opponents were disqualified for cheating.; 1 = The contest was a tug
      of war.; 2 = They turned round and sprinted forwards at the very end.; 3 = None
      of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the title was not taken by disqualification. Choice 1 fails,
        because the contest was not a tug of war. Choice 2 fits, because the team
        turned around and sprinted forwards at the very end, allowing Brill to win
        without breaking any rules. Choice 3 is ruled out. The answer is 2"}}],"created":1798219428,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":71,"prompt_tokens":1387,"total_tokens":1458,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-lH0k7vddRQ3fU9sF9VYXBCEribw55nRB","timings":{"cache_n":1294,"prompt_n":93,"prompt_ms":5762.0,"prompt_per_token_ms":61.956989247311824,"prompt_per_second":16.140229087122528,"predicted_n":71,"predicted_ms":10540.698,"predicted_per_token_ms":150.5814,"predicted_per_second":6.6409264358015}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c3b45fb63d40737889ca2402c33487edb5cee115a29f1ca80b468087f176e2a0
  repeat: 0
version: 1
