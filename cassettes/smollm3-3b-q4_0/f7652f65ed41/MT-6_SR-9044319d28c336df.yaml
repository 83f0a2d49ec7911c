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
        0 fails, because there is no mention of cheating. Choice 1 fails, because
        a tug of war would not have a backward and forward direction. Choice 2 fits,
        because if they turned around and sprinted forward at the end, they would
        have moved forward, but the problem states they went only backwards. However,
        the problem also states that the other side only moved forwards. If Brill''s
        team turned around and sprinted forward at the end, they would have moved
        forward, contradicting the statement that they went only backwards. The correct
        explanation is that the contest was a tug of war, and the teams moved in opposite
        directions, but the problem states that Brill''s team went only backwards
        and the other team only forwards, which is consistent with a tug of war. The
        answer is 1."}}],"created":1798275156,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":164,"prompt_tokens":1336,"total_tokens":1500,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-xuyTNi30girmHvUBdGHTMcP6OE5JfrkU","timings":{"cache_n":1243,"prompt_n":93,"prompt_ms":5640.79,"prompt_per_token_ms":60.6536559139785,"prompt_per_second":16.487052345504797,"predicted_n":164,"predicted_ms":109620.774,"predicted_per_token_ms":672.5200858895706,"predicted_per_second":1.4869444362799336}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9044319d28c336df6f0b5256dbabce8e34352a0417be9d9ce7a8a96710374dfb
  repeat: 0
version: 1
