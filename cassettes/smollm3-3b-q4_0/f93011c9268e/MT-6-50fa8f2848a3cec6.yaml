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
        answer is 1\n\nExplanation: The athletes from Brill moved backwards, while
        their opponents moved forwards the whole time. However, since they won fairly,
        it must mean that the contest was a tug of war. In a tug of war, the team
        that pulls harder wins, but if the opponents were moving forwards the whole
        time, it implies that the Brill team was able to pull harder at the very end,
        causing them to win. This is consistent with the statement that they moved
        backwards initially but won fairly."}}],"created":1798215600,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":104,"prompt_tokens":873,"total_tokens":977,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-ls1PSTQ2aONN98toe7NdKpUoG7sCxyIL","timings":{"cache_n":788,"prompt_n":85,"prompt_ms":10362.285,"prompt_per_token_ms":121.90923529411765,"prompt_per_second":8.202823991040585,"predicted_n":104,"predicted_ms":27844.446,"predicted_per_token_ms":270.334427184466,"predicted_per_second":3.699121900288481}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 50fa8f2848a3cec6450b6adc7a2cbe135ca3bfc877edf188a89c66145cbb324f
  repeat: 0
version: 1
